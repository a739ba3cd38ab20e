/** Each word, with the lowest chance of victory that earns it. */
export const FLOORS = { trivial: 0.99, easy: 0.9, fair: 0.7, hard: 0.4, deadly: 0.05, hopeless: 0 };
export type Difficulty = keyof typeof FLOORS;

/** The difficulties that can be asked for, with the chance of victory that a suggestion aims at. */
export const AIMS = { easy: 0.95, fair: 0.8, hard: 0.55, deadly: 0.22 } satisfies Partial<Record<Difficulty, number>>;
export type Aim = keyof typeof AIMS;

export function difficultyOf(winRate: number): Difficulty {
  return (Object.keys(FLOORS) as Difficulty[]).find((word) => winRate >= FLOORS[word]) ?? 'hopeless';
}
