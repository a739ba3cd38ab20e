// Feats, and what a run has earned, as a screen shows them.
import { ABILITIES } from '../content/abilities.ts';
import { ENEMIES } from '../content/enemies.ts';
import { FEATS, type FeatId, type Unlock } from '../content/feats.ts';
import { RELICS } from '../content/relics.ts';
import { TIERS } from '../content/tiers.ts';
import type { Run } from '../model.ts';
import { dailyLine, dailyScore } from '../road/daily.ts';
import { totalExperience } from '../road/experience.ts';
import { featsOf, isHandedOver } from '../road/progress.ts';

export interface FeatView {
  id: FeatId;
  name: string;
  text: string;
  unlocks: Unlock;
  /** As in "a new enemy, Fox". */
  reward: string;
}

function rewardOf({ kind, id }: Unlock): string {
  if (kind === 'ability') return `the ${ABILITIES[id].class}’s ${ABILITIES[id].name}`;
  return kind === 'relic' ? `a relic, ${RELICS[id].name}` : `an enemy, ${ENEMIES[id].name}`;
}

export function featView(id: FeatId): FeatView {
  const { name, text, unlocks } = FEATS[id];
  return { id, name, text, unlocks, reward: rewardOf(unlocks) };
}

/** As it would be if the run ended here. */
export interface Earned {
  /** For each of the player's own characters. */
  experience: number;
  /** Those that had not been earned before. */
  feats: FeatView[];
  isHandedOver: boolean;
  nextTier: number | null;
  daily: { score: number; line: string } | null;
}

export function earnedIn(run: Run): Earned {
  const { scene, tier, daily } = run;
  const opensTier = scene.type === 'end' && scene.won && !isHandedOver(run) && tier < TIERS.length;
  return {
    experience: totalExperience(run),
    feats: featsOf(run)
      .filter((id) => !run.feats.includes(id))
      .map(featView),
    isHandedOver: isHandedOver(run),
    nextTier: opensTier ? tier + 1 : null,
    daily: daily ? { score: dailyScore(run), line: dailyLine(run, daily) } : null,
  };
}
