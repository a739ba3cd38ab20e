// Who plays a match, and how they finish. Screens use this too, so it imports nothing.

export interface Seat {
  name: string;
  /** `person`, a computer level such as `easy`, or `dice` for a seat that has no choices. */
  player: string;
  /** Whose results these are: the name that was typed for the seat. `name` may be a Pokémon or a party. */
  person?: string;
  /** A computer level's fixed mark in the standings, where the game has measured one. */
  rating?: number;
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

/** One seat of a larger table, and all the others as a second. Only the table's lone person is a lone person here. */
export function againstTheRest(seats: Seat[], seat: number): Seat[] {
  return [seats[seat], { name: 'The others', player: lonePerson(seats) === seat ? 'computer' : seats[seat].player }];
}

/** As in "Ada vs Bo". */
export function titleOf(seats: Seat[]): string {
  return seats.map(({ name }) => name).join(' vs ');
}

/** Joiners and variation selectors among them, which change how a name is drawn but not whose it is. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** Names that differ only in letter case, spacing, unseen marks or how an accent is encoded are one name. */
export function nameKey(name: string): string {
  const spaced = name.normalize('NFKC').replace(UNSEEN, '').trim().split(/\s+/).join(' ');
  // By way of capitals, so that ß meets SS and ı meets I. The capital İ leaves its dot behind.
  return spaced.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize('NFC');
}

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** What is filled in for a person who typed no name, counting from 0. Like a typed name, it leads to a player with an id. */
export const defaultName = (index = 0): string => `Player ${index + 1}`;

/** The name of a person who gave none. People are counted, not seats, so a lone one always gets the first. */
export function unnamedPerson(players: string[], seat: number): string {
  return defaultName(players.slice(0, seat).filter((player) => player === 'person').length);
}

/** Who sits in each seat; null where nobody does. */
export function peopleIn(seats: Seat[]): (string | null)[] {
  const players = seats.map(({ player }) => player);
  return seats.map(({ person, player }, seat) => person || (player === 'person' ? unnamedPerson(players, seat) : null));
}

/** Why these names cannot sit at one table, if they cannot. */
export function nameClash(names: (string | null)[]): string | undefined {
  const given = names.filter((name) => name !== null).filter((name) => nameKey(name) !== '');
  const twice = given.find((name, index) => given.slice(0, index).some((other) => sameName(name, other)));
  return twice && `Two seats cannot both be ${twice.trim()}.`;
}
