// The words that open a review. They hold no figure, so that a child can follow them.
import { bestBy } from './numbers.ts';
import type { Decision, Review } from './review-model.ts';
import { lonePerson, type Seat } from './seats.ts';
import { otherSide, type Side } from './sides.ts';
import { listOf } from './words.ts';

/** A cost below this is rounding. */
const NOTHING = 1e-6;
const MOST_HABITS = 2;
const TIMES = [
  'once',
  'twice',
  ...'three four five six seven eight nine ten'.split(' ').map((word) => `${word} times`),
];

const CAUSES = {
  won: { start: 'Ahead from the start.', luck: 'Mostly good luck.', play: 'The other side’s mistakes decided it.' },
  lost: { start: 'A hard match from the start.', luck: 'Mostly bad luck.', play: 'The choices mattered most.' },
};

/** Names whichever did most to bring the result about: the start, the dice or the choices. */
function causeOf({ players, points, decisions, fairShare = 0.5 }: Review, side: Side): string {
  const { opening, luck, cost } = players[side];
  const firstSideEnd = points[points.length - 1].chance;
  const end = side === 0 ? firstSideEnd : 1 - firstSideEnd;
  if (end === 0.5) return 'It ended even.';
  const result = end > 0.5 ? 'won' : 'lost';
  const fairStart = side === 0 ? fairShare : 1 - fairShare;
  const shares = { start: opening - fairStart, luck, play: players[otherSide(side)].cost - cost };
  const cause = bestBy(['luck', 'play', 'start'] as const, (name) => (result === 'won' ? shares[name] : -shares[name]));
  if (cause === 'luck' && decisions.length === 0)
    return result === 'won' ? 'Good luck decided it.' : 'Bad luck decided it.';
  return CAUSES[result][cause];
}

/** As in "stopped too early three times", for the commonest kinds of error. */
function habitsIn(errors: Decision[]): string[] {
  const counts = new Map<string, number>();
  for (const { habit = 'missed a better move' } of errors) counts.set(habit, (counts.get(habit) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_HABITS)
    .map(([habit, count]) => `${habit} ${TIMES[count - 1] ?? `${count} times`}`);
}

function playOf({ decisions, players, exact }: Review, side: Side): string {
  const own = decisions.filter((decision) => decision.side === side);
  if (own.length === 0) return 'had no choices to make';
  const errors = own.filter(({ grade }) => grade !== null);
  if (errors.length > 0) return listOf(habitsIn(errors));
  return exact && players[side].cost < NOTHING ? 'made the best choice every time' : 'played well';
}

/** Says whether it was luck or play, and then how the side played. */
export function verdict(review: Review, seats: Seat[], side: Side): string {
  const who = lonePerson(seats) === side ? 'You' : seats[side].name;
  return `${causeOf(review, side)} ${who} ${playOf(review, side)}.`;
}
