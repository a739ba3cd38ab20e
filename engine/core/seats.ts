// Who plays a match, and how they finish. Screens use this too, so it imports nothing.

export interface Seat {
  name: string;
  /** `person`, a computer level such as `easy`, or `dice` for a seat that has no choices. */
  player: string;
  /** It gave up, and the rest play on. */
  hasLeft?: boolean;
}

export interface Outcome {
  /** By seat. 1 is first, and seats that tie share a place. */
  placings: number[];
  text: string;
}

/** The seat that came first alone; null for a draw. */
export function winnerOf({ placings }: Outcome): number | null {
  const first = placings.indexOf(1);
  return first === placings.lastIndexOf(1) ? first : null;
}

/** 1 for a win and 0 for a loss; those who draw share the 1. */
export function scoreOf({ placings }: Outcome, seat: number): number {
  return placings[seat] === 1 ? 1 / placings.filter((place) => place === 1).length : 0;
}

/** The seat of the one person in a match against the computer. */
export function lonePerson(seats: Seat[]): number | null {
  const players = seats.map(({ player }) => player);
  const seat = players.indexOf('person');
  return seat < 0 || seat !== players.lastIndexOf('person') || players.includes('dice') ? null : seat;
}

/** As in "Ada vs Bo". */
export function titleOf(seats: Seat[]): string {
  return seats.map(({ name }) => name).join(' vs ');
}
