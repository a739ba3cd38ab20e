import { seededDice } from '../core/dice.ts';
import { requireOneOf } from '../core/validate.ts';
import { mapStats, type Character } from './character.ts';
import { readCharacterName } from './sheet/names.ts';
import { CLASS_TRAITS, CLASSES, RACE_ADJUSTMENTS, RACES, STARTING_ITEMS } from './tables.ts';
import type { CharacterClass, Race, Stat } from './tables.ts';

const STAT_FLOOR = 7;

export interface Identity {
  name: string;
  race: Race;
  class: CharacterClass;
}

/** A level 1 character from numbers that race and class have not yet adjusted. */
export function buildCharacter(identity: Identity, maxHp: number, base: Record<Stat, number>): Character {
  const { race, class: characterClass } = identity;
  requireOneOf('race', race, RACES);
  requireOneOf('class', characterClass, CLASSES);
  if (typeof identity.name !== 'string') throw new RangeError('name must be text');
  const name = readCharacterName(identity.name);
  if (!name.ok) throw new RangeError(`name is not allowed. ${name.error.message}`);

  const bonus = (stat: Stat): number =>
    (RACE_ADJUSTMENTS[race][stat] ?? 0) + (CLASS_TRAITS[characterClass].adjustments[stat] ?? 0);
  return {
    name: name.value,
    race,
    class: characterClass,
    level: 1,
    experience: 0,
    hp: maxHp,
    maxHp,
    stats: mapStats((stat) => Math.max(STAT_FLOOR, base[stat] + bonus(stat))),
    inventory: STARTING_ITEMS.map((line) => ({ ...line })),
  };
}

export function createCharacter(options: Identity & { seed: number }): Character {
  const dice = seededDice(options.seed);
  const between = (low: number, high: number): number => low - 1 + dice.roll(high - low + 1);
  const maxHp = between(8, 20);
  return buildCharacter(
    options,
    maxHp,
    mapStats(() => between(8, 16)),
  );
}

export const STARTERS: Identity[] = [
  { name: 'Brunna', race: 'Dwarf', class: 'barbarian' },
  { name: 'Ilvane', race: 'Elf', class: 'sorcerer' },
  { name: 'Tobin', race: 'Halfling', class: 'rogue' },
  { name: 'Maren', race: 'Human', class: 'cleric' },
];

/** Four freshly rolled characters, for a player who wants to fight at once. */
export function createStarterParty(seed: number): Character[] {
  return STARTERS.map((identity, index) => createCharacter({ ...identity, seed: seed + index }));
}
