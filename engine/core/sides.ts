// For the games that always have two seats. Screens use this too, so it imports nothing.

export type Side = 0 | 1;
export type Pair<T> = [T, T];

export const SIDES = [0, 1] as const;

export const otherSide = (side: number): Side => (side === 0 ? 1 : 0);
export const bothSides = <T>(make: (side: Side) => T): Pair<T> => [make(0), make(1)];

/** The placings of two sides. A null winner is a draw. */
export const wonBy = (winner: number | null): number[] => bothSides((side) => (winner === otherSide(side) ? 2 : 1));
