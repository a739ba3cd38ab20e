/**
 * The search averages in lines that it only tries, which pulls its values towards a half. This many times their log odds
 * had the least log loss over battles 501 to 1,000 of `npm run strength -- chances`, which measures on later ones.
 */
const SHARPNESS = 1.15;

/** A search's value as a chance that can be shown. */
export function calibrate(value: number, sharpness = SHARPNESS): number {
  const wins = Math.max(0, value) ** sharpness;
  const losses = Math.max(0, 1 - value) ** sharpness;
  return wins / (wins + losses);
}
