import { sameName } from '../../../engine/core/seats.ts';
import type { PigOptions } from '../../../engine/pig/model.ts';

type Seats = PigOptions['players'];

export const MOST_SEATS = 6;

/** A computer plays as its own character, whatever was typed for its seat. An empty head start is none. */
export function asPlayed(seats: Seats): Seats {
  return seats.map(({ name, player, headStart }) =>
    player === 'person' ? { name, player, headStart: headStart || 0 } : { name: '', player },
  );
}

/** The seats for those who are at the table. Last time's are kept if they are the same people. */
export function seatsFor(names: string[], before: Seats): Seats {
  const people = before.filter(({ player }) => player === 'person');
  const seatOf = (name: string): Seats[0] | undefined => people.find((seat) => sameName(seat.name, name));
  if (names.length === 0 || (people.length === names.length && names.every(seatOf))) return before;
  const seats = names.slice(0, MOST_SEATS).map((name): Seats[0] => ({ name, player: 'person', headStart: 0 }));
  const computer = before.find(({ player }) => player !== 'person') ?? { name: '', player: 'normal', headStart: 0 };
  return seats.length > 1 ? seats : [...seats, computer];
}
