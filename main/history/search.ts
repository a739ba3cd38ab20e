import { nameKey, peopleIn } from '../../engine/core/seats.ts';
import type { MatchListing } from '../../preload/calls/matches.ts';
import type { Players } from '../players/players.ts';

/** Nobody should need to type an accent to find a name. */
const plain = (text: string): string => nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');

/** The matches in which each typed word is part of a name, as it was played under or as it is today. */
export function matchesNamed(players: Players, listings: MatchListing[], typed: string): MatchListing[] {
  const words = plain(typed).split(' ');
  return listings.filter((listing) => {
    const { seats } = listing;
    const today = players.peopleOf(listing).map((person) => person?.name);
    const names = plain([...seats.map(({ name }) => name), ...peopleIn(seats), ...today].join(' '));
    return words.every((word) => names.includes(word));
  });
}
