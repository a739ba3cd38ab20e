import { plural } from '../../../engine/core/words.ts';
import type { RunListing } from '../../../preload/games/league.ts';
import { request } from '../../ui/bridge.ts';
import type { HomeEntry } from '../../ui/game-card.ts';

/** Where a run stands, in a few words. */
export function standingOf({ isChampion, isOver, badges, opponent }: RunListing): string {
  if (isChampion) return 'Champion';
  return `${plural(badges.length, 'badge')}, ${isOver ? `ended at ${opponent}` : `${opponent} is next`}`;
}

/** For Home. A run that is in a battle is listed there as that match. */
export async function runsUnderWay(): Promise<HomeEntry[]> {
  const runs = await request('league.runs', null);
  return runs
    .filter(({ isOver, battle }) => !isOver && !battle)
    .map((run) => ({
      title: `${run.player}'s League`,
      detail: standingOf(run),
      action: 'Continue',
      path: ['pokemon', 'league', run.id],
    }));
}
