export function solveTextbook(
  dice: number,
  goal: number,
  tolerance?: number,
): {
  winIfRoll(score: number, opponent: number, turnTotal: number): number;
  winIfHold(score: number, opponent: number, turnTotal: number): number;
  sweeps: number;
};
