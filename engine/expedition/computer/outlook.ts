import { REGIONS } from '../content/regions.ts';
import { settingAt } from '../fight-rules.ts';
import { potionStrength } from '../fight/plays.ts';
import type { Run } from '../model.ts';
import { ROWS_IN_REGION } from '../road/map.ts';
import type { Outlook } from './score.ts';

export const LAST_ROW = REGIONS.length * ROWS_IN_REGION;

/** How many stops of the whole road lie ahead. */
export const rowsLeft = ({ region, path }: Run): number => LAST_ROW - region * ROWS_IN_REGION - path.length;

/** In health: a kept potion is worth what it heals, and up to this much more the longer it has to last. */
const MOST_FOR_SCARCITY = 5;
const FOR_EACH_ROW = 1.2;
const USELESS_POTION = 0.5;

export const paceIn = (region: number): number => 4 + 1.2 * region;

export function outlookAt(run: Run): Outlook {
  const setting = settingAt(run);
  const scarcity = rowsLeft(run) / (run.party.pack.potions + 1);
  const potion =
    rowsLeft(run) === 0
      ? USELESS_POTION
      : potionStrength(setting) + Math.min(MOST_FOR_SCARCITY, FOR_EACH_ROW * scarcity);
  return { setting, potion, pace: paceIn(run.region) };
}
