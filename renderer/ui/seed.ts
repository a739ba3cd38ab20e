/** For what a screen asks to have drawn, such as a new character. A match's dice never come from here. */
export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
