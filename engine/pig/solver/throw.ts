/** The chances of one throw of all the dice. */
export interface ThrowOdds {
  /** The lowest and highest sums of a throw that shows no 1. */
  lowest: number;
  highest: number;
  /** The chance of each such sum, by the sum. */
  bySum: Float64Array;
  /** The chance that any 1 shows. */
  risk: number;
  /** The share of those throws that also wipe the banked score. */
  wipeShare: number;
}

export function throwOdds(dice: number): ThrowOdds {
  let bySum = Float64Array.of(1);
  for (let die = 0; die < dice; die++) {
    const next = new Float64Array(bySum.length + 6);
    bySum.forEach((chance, sum) => {
      for (let face = 2; face <= 6; face++) next[sum + face] += chance / 6;
    });
    bySum = next;
  }
  const risk = 1 - (5 / 6) ** dice;
  return { lowest: 2 * dice, highest: 6 * dice, bySum, risk, wipeShare: dice === 1 ? 0 : 6 ** -dice / risk };
}
