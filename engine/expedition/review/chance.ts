// The expert's chance of winning a run from between two fights: a logistic fit to its own runs.
import { sumBy } from '../../core/numbers.ts';
import { LAST_ROW, rowsLeft } from '../computer/outlook.ts';
import { POTION_HEALS } from '../content/numbers.ts';
import type { Run } from '../model.ts';
import { fullHealthOf, healthOf } from '../road/gains.ts';
import type { Party } from '../road/model.ts';

/** `npm run expeditions` prints these. Copy them here when the rules or the expert change. */
const WEIGHTS = [-5.92, -0.875, 0.0337, -0.00108, 0.327, 6.68, -0.621];
const HEALTH = 2;

/** The health that the party has, in its heroes and in its potions. */
const reservesOf = ({ heroes, pack }: Party): number => healthOf(heroes) + POTION_HEALS * pack.potions;

export function featuresOf(run: Run): number[] {
  const { party, tier } = run;
  const { heroes, relics } = party;
  const left = rowsLeft(run) / LAST_ROW;
  const full = fullHealthOf(heroes);
  const upgrades = relics.length + sumBy(heroes, ({ training, abilities }) => training + abilities.length);
  return [1, tier, reservesOf(party), full, upgrades, left, left * tier];
}

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** `loss` is health to take off the party's. */
export function chanceOf(run: Run, loss = 0): number {
  const odds = sumBy(featuresOf(run), (feature, index) => feature * WEIGHTS[index]);
  return logistic(odds - loss * WEIGHTS[HEALTH]);
}
