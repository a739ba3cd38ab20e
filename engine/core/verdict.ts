import type { Seat, Side } from './game.ts';
import type { Review } from './review.ts';
import { plural } from './text.ts';

/** An opening this far from even is part of the story. */
const LOPSIDED = 0.25;

/** The side of the one person in a match against the computer. */
export function lonePerson(seats: [Seat, Seat]): Side | null {
  const players = seats.map(({ player }) => player);
  if (players.includes('dice') || (players[0] === 'person') === (players[1] === 'person')) return null;
  return players[0] === 'person' ? 0 : 1;
}

const points = (share: number): string => plural(Math.round(Math.abs(share) * 100), 'point');

function skill(cost: number): string {
  if (cost < 1e-6) return 'played perfectly';
  if (cost < 0.02) return 'played almost perfectly';
  if (cost < 0.05) return `played well, giving away ${points(cost)}`;
  return `gave away ${points(cost)} by choice`;
}

/** One sentence that says whether it was luck or play. */
export function verdict(review: Review, seats: [Seat, Seat], side: Side): string {
  const { opening, luck, cost } = review.players[side];
  const isYou = lonePerson(seats) === side;
  const [subject, object] = isYou ? ['You', 'you'] : [seats[side].name, 'them'];
  const start = Math.abs(opening - 0.5) >= LOPSIDED ? `started at ${Math.round(opening * 100)}% and ` : '';
  const play = review.decisions.some((decision) => decision.side === side) ? skill(cost) : 'had no choice to make';
  const dice =
    Math.abs(luck) < 0.005 ? 'made no difference' : `${luck > 0 ? 'gave' : 'cost'} ${object} ${points(luck)}`;
  return `${subject} ${start}${play}; the dice ${dice}.`;
}
