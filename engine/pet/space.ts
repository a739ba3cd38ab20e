const MOUTHFUL = 5;

/** All that a pet can know of where it lives. */
export interface Space {
  seeFood(): boolean;
  seeToy(): boolean;
  /** Takes up to a mouthful, and gives how much it took. */
  eat(): number;
}

/** A space over `contents`, whose food goes down as it is eaten. */
export function spaceOf(contents: { food: number; toy: boolean }, mouthful = MOUTHFUL): Space {
  return {
    seeFood: () => contents.food > 0,
    seeToy: () => contents.toy,
    eat() {
      const taken = Math.min(mouthful, contents.food);
      contents.food -= taken;
      return taken;
    },
  };
}
