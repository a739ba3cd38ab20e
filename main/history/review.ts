import { outcomeAt } from '../../engine/core/match.ts';
import { Refusal } from '../../engine/core/result.ts';
import { lonePerson, verdict } from '../../engine/core/verdict.ts';
import { gameOf } from '../../engine/games.ts';
import type { Urgency } from '../../preload/calls/analysis.ts';
import type { MatchReview } from '../../preload/calls/history.ts';
import type { Watch } from '../analysis/lane.ts';
import type { Context } from '../context.ts';
import type { MatchRecord } from '../storage/match-record.ts';

export async function reviewRecord(
  { analyst }: Context,
  urgency: Urgency,
  { header, steps }: MatchRecord,
  watch: Watch,
): Promise<MatchReview> {
  const game = gameOf(header.game);
  const last = steps[steps.length - 1];
  if (!outcomeAt(game, last)) throw new Refusal('unfinished', 'A match is reviewed once it is over.');
  const played = steps.map(({ state, action, gaveUp }) => ({ state, action, gaveUp }));
  const review = await analyst.run(urgency, 'review', { game: header.game, steps: played }, watch);
  const { seats } = game.summary(last.state);
  return {
    ...review,
    verdicts: [verdict(review, seats, 0), verdict(review, seats, 1)],
    viewpoint: lonePerson(seats) ?? 0,
  };
}
