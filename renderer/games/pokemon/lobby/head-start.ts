import type { ReactiveControllerHost } from 'lit';
import type { Pair } from '../../../../engine/core/sides.ts';
import { gameJob, type Job } from '../../../ui/job.ts';

/** The first side's chance that each head start aims at, with best play by both. */
const AIMS = { even: 0.5, first: 0.75, second: 0.25 };

export type HeadStart = keyof typeof AIMS | 'none';

/** The health that the two start with. It is idle if there is no head start, or no matchup yet. */
export function healthJob(
  host: ReactiveControllerHost,
  wanted: () => { species: Pair<string> | undefined; headStart: HeadStart },
): Job<unknown, Pair<number>> {
  return gameJob(host, ['pokemon', 'healthFor'], () => {
    const { species, headStart } = wanted();
    return species && headStart !== 'none' ? { species, chance: AIMS[headStart] } : undefined;
  }) as Job<unknown, Pair<number>>;
}
