// Turns characters into heroes of a new character's strength, and fills the empty places.
import { clamp, sumBy } from '../../core/numbers.ts';
import { Refusal } from '../../core/result.ts';
import { attackDie, levelUp, mapStats, missChance, type Character } from '../../party/character.ts';
import { buildCharacter, type Identity } from '../../party/create.ts';
import { countOf } from '../../party/inventory.ts';
import { STATS } from '../../party/tables.ts';
import { abilitiesOf, KNOWN_AT_HOME, STARTING_ABILITIES, type AbilityId } from '../content/abilities.ts';
import { idsOf } from '../content/effects.ts';
import { ALLOWANCE, GOLD, PARTY_SIZE, type Supply } from '../content/numbers.ts';
import type { Hero, Party } from './model.ts';

const ITEMS: Record<Exclude<Supply, 'gold'>, string> = {
  potions: 'small health potion',
  rope: '50 ft rope',
  torches: 'torch',
  water: 'water',
  rations: 'rations',
};

const HIRED_HANDS: Identity[] = [
  { name: 'Hired sword', race: 'Human', class: 'fighter' },
  { name: 'Hired healer', race: 'Dwarf', class: 'cleric' },
  { name: 'Hired mage', race: 'Elf', class: 'wizard' },
  { name: 'Hired scout', race: 'Halfling', class: 'rogue' },
];

/** A new character who rolled `hp`, and `stat` for every stat. */
function rolled({ race, class: kind }: Identity, hp: number, stat: number): Character {
  return buildCharacter(
    { name: 'New', race, class: kind },
    hp,
    mapStats(() => stat),
  );
}

export function atLevel(character: Character, level: number): Character {
  return character.level < level ? atLevel(levelUp(character), level) : character;
}

/** The character as they were at level 1, if levels alone explain their numbers. */
function beforeLevels(character: Character): Character | null {
  const starts = Array.from({ length: 9 }, (_, step) => rolled(character, 1, 8 + step));
  const grown = starts.map((start) => atLevel(start, character.level));
  const origins = mapStats((stat) => grown.findIndex(({ stats }) => stats[stat] === character.stats[stat]));
  if (STATS.some((stat) => origins[stat] < 0)) return null;
  const stats = mapStats((stat) => starts[origins[stat]].stats[stat]);
  return { ...character, stats, maxHp: character.maxHp - (grown[origins.constitution].maxHp - 1) };
}

function asNew(character: Character): Character {
  const least = rolled(character, 8, 8);
  const most = rolled(character, 20, 16);
  const { stats, maxHp } = (character.level > 1 && beforeLevels(character)) || character;
  return {
    ...character,
    maxHp: clamp(maxHp, least.maxHp, most.maxHp),
    stats: mapStats((stat) => clamp(stats[stat], least.stats[stat], most.stats[stat])),
  };
}

export function startingChoices(character: Character): AbilityId[] {
  return abilitiesOf(character.class).slice(0, Math.min(KNOWN_AT_HOME, STARTING_ABILITIES + character.level - 1));
}

function enlist(character: Character, hired: boolean, wanted?: AbilityId[] | null): Hero {
  const choices = startingChoices(character);
  const abilities = choices.filter((id, index) => (wanted ? wanted.includes(id) : index < STARTING_ABILITIES));
  const { name, race, stats, maxHp: max } = character;
  if (abilities.length !== STARTING_ABILITIES || (wanted && wanted.length !== STARTING_ABILITIES))
    throw new Refusal('abilities', `${name} must start with two of the abilities that their level allows.`);
  const strike = { attackDie: attackDie(character), missChance: missChance(character) };
  return {
    name,
    race,
    class: character.class,
    hired,
    stats,
    ...strike,
    hp: max,
    max,
    abilities,
    ways: {},
    mastery: 0,
    ownDie: false,
    dealt: 0,
  };
}

export function muster(characters: Character[], abilities: (AbilityId[] | null)[] = []): Party {
  const isNeeded = (hand: Identity): boolean => characters.every((character) => character.class !== hand.class);
  const hands = HIRED_HANDS.filter(isNeeded).map((hand) => ({ ...rolled(hand, 14, 12), name: hand.name }));
  const everyone = [...characters.map(asNew), ...hands].slice(0, PARTY_SIZE);
  const supplies = idsOf(ITEMS).map((supply) => [
    supply,
    Math.min(
      ALLOWANCE[supply],
      sumBy(everyone, (character) => countOf(character, ITEMS[supply])),
    ),
  ]);
  return {
    heroes: everyone.map((character, index) =>
      index < characters.length ? enlist(character, false, abilities[index]) : enlist(character, true),
    ),
    relics: [],
    pack: { gold: GOLD.start, ...Object.fromEntries(supplies) },
  };
}
