// What a run opens for later runs.
import { FEAT_IDS, FEATS, type FeatId } from '../content/feats.ts';
import type { Run } from '../model.ts';

/** The expert has played at least half of its fights. Such a run opens no tier and earns no feat. */
export function isHandedOver({ fights }: Run): boolean {
  const delegated = fights.filter((fight) => fight.delegated).length;
  return delegated > 0 && 2 * delegated >= fights.length;
}

/** Those that the run has done, whether or not they had been earned before. */
export function featsOf(run: Run): FeatId[] {
  const won = run.fights.filter((fight) => fight.won && !fight.delegated);
  return isHandedOver(run) ? [] : FEAT_IDS.filter((id) => FEATS[id].isDone(run, won));
}
