import type { Review } from './review-model.ts';
import { lonePerson, type Seat } from './seats.ts';
import type { Side } from './sides.ts';
import { shareOfWin } from './words.ts';

/** An opening this far from even is part of the story. */
const LOPSIDED = 0.25;

/** Says whether it was luck or play. */
export function verdict(review: Review, seats: Seat[], side: Side): string {
  const { opening, luck, cost } = review.players[side];
  const isYou = lonePerson(seats) === side;
  const [subject, object, owner] = isYou ? ['You', 'you', 'Your'] : [seats[side].name, 'them', `${seats[side].name}'s`];
  const start = Math.abs(opening - 0.5) >= LOPSIDED ? `${subject} started at ${Math.round(opening * 100)}%. ` : '';
  const play = !review.decisions.some((decision) => decision.side === side)
    ? `${subject} had no choice to make`
    : cost < 0.02
      ? `${subject} played ${cost < 1e-6 ? '' : 'almost '}perfectly`
      : `${owner} choices cost ${object} ${shareOfWin(cost)}`;
  const dice =
    Math.abs(luck) < 0.005 ? 'made no difference' : `${luck > 0 ? 'gave' : 'cost'} ${object} ${shareOfWin(luck)}`;
  return `${start}${play}; the dice ${dice}.`;
}
