import { gameOf } from '../../engine/games.ts';
import type { Puzzle } from '../../preload/calls/statistics.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import { positionAt } from '../matches/present.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import type { Digest } from './digests.ts';
import type { Reviews } from './reviews.ts';

const MOST_PUZZLES = 12;

/** The player's costliest decisions in these matches, worst first. */
export async function puzzlesFrom(
  reviews: Reviews,
  files: MatchFiles,
  matches: [string, Digest][],
  { signal }: Watch,
): Promise<Puzzle[]> {
  const worst = matches
    .flatMap(([id, { play }]) => play?.worst.map((error) => ({ id, ...error })) ?? [])
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_PUZZLES);

  const puzzles: Puzzle[] = [];
  for (const id of new Set(worst.map((error) => error.id))) {
    const record = files.read(id);
    const { decisions } = await reviews.of(id, 'live', { signal });
    for (const decision of decisions) {
      const { revision } = decision;
      if (!worst.some((error) => error.id === id && error.revision === revision)) continue;
      const step = record.steps[revision];
      const position = positionAt(gameOf(record.header.game), step, true);
      puzzles.push({
        id,
        revision,
        options: record.header.options,
        position,
        event: step.events.at(-1) ?? null,
        decision,
      });
    }
  }
  return puzzles.sort((a, b) => b.decision.cost - a.decision.cost);
}
