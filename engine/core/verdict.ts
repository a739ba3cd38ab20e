import type { Review } from './review-model.ts';
import { lonePerson, type Seat } from './seats.ts';
import type { Side } from './sides.ts';
import { plural } from './words.ts';

/** An opening this far from even is part of the story. */
const LOPSIDED = 0.25;

const points = (share: number): string => plural(Math.round(Math.abs(share) * 100), 'point');

function skill(cost: number): string {
  if (cost < 1e-6) return 'played perfectly';
  if (cost < 0.02) return 'played almost perfectly';
  if (cost < 0.05) return `played well, giving away ${points(cost)}`;
  return `gave away ${points(cost)} by choice`;
}

/** One sentence that says whether it was luck or play. */
export function verdict(review: Review, seats: Seat[], side: Side): string {
  const { opening, luck, cost } = review.players[side];
  const isYou = lonePerson(seats) === side;
  const [subject, object] = isYou ? ['You', 'you'] : [seats[side].name, 'them'];
  const start = Math.abs(opening - 0.5) >= LOPSIDED ? `started at ${Math.round(opening * 100)}% and ` : '';
  const play = review.decisions.some((decision) => decision.side === side) ? skill(cost) : 'had no choice to make';
  const dice =
    Math.abs(luck) < 0.005 ? 'made no difference' : `${luck > 0 ? 'gave' : 'cost'} ${object} ${points(luck)}`;
  return `${subject} ${start}${play}; the dice ${dice}.`;
}
