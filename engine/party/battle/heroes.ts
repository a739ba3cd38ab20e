// Between a character and the copy of them that fights.
import { formatNumber, plural } from '../../core/words.ts';
import type { Character } from '../character.ts';
import { addItem, countOf, withCount } from '../inventory.ts';
import { POTION_KINDS, type Potion } from '../tables.ts';
import type { Hero } from './model.ts';

export function enlist(character: Character): Hero {
  const { inventory, notes, ...start } = character;
  const counts = POTION_KINDS.map((potion) => [potion, countOf(character, potion)]);
  const potions = Object.fromEntries(counts) as Record<Potion, number>;
  return { start, now: start, hits: 0, damage: 0, earned: 0, potions, potionsUsed: 0, potionsFound: 0 };
}

function restock(character: Character, potion: Potion, count: number): Character {
  const gain = count - countOf(character, potion);
  if (gain <= 0) return withCount(character, potion, count);
  const stocked = addItem(character, potion, gain);
  // A sheet with no room for another line must still open, so the find is left behind.
  return stocked.ok ? stocked.value : character;
}

/** The character with all that became of their copy. */
export function bringHome(character: Character, { now, potions }: Hero): Character {
  return POTION_KINDS.reduce((home, potion) => restock(home, potion, potions[potion]), { ...character, ...now });
}

/** The chief thing that a character has gained so far, as in "Ada’s 2 levels". */
export function describeGains({ start, now, earned }: Hero): string | null {
  if (now.level > start.level) return `${now.name}’s ${plural(now.level - start.level, 'new level')}`;
  return earned > 0 ? `${now.name}’s ${formatNumber(earned)} experience` : null;
}

export function partyName(heroes: Hero[]): string {
  const leader = heroes[0].now.name;
  return heroes.length > 1 ? `${leader}'s party` : leader;
}
