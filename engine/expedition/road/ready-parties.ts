// Parties that are dealt and not chosen: the lobby's three, and the daily road's.
import { pick } from '../../core/dice.ts';
import { createCharacter } from '../../party/create.ts';
import { CLASSES, RACES } from '../../party/tables.ts';
import { ABILITIES, KNOWN_AT_HOME, STARTING_ABILITIES } from '../content/abilities.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import type { ExpeditionOptions } from '../model.ts';
import { atLevel, startingChoices } from './muster.ts';
import { roadDice, shuffled } from './seed.ts';

// prettier-ignore
const NAMES = [
  'Aldo', 'Bryn', 'Cass', 'Dorn', 'Edda', 'Fenn', 'Gilda', 'Hob', 'Isolde', 'Jory', 'Kesh', 'Lark',
  'Mabon', 'Nessa', 'Odo', 'Pim', 'Quill', 'Runa', 'Sorrel', 'Tamsin', 'Ulric', 'Vesna', 'Wren', 'Yara',
];
/** The level at which every starting ability is open. */
const LEVEL = KNOWN_AT_HOME - STARTING_ABILITIES + 1;

/**
 * Four heroes of four classes, each with one of the class's first two abilities and any other. Never two quick ones,
 * which would leave nothing but Strike for the hero's turn.
 */
export function readyParty(seed: number): Pick<ExpeditionOptions, 'party' | 'abilities'> {
  const dice = roadDice(seed, -2);
  const names = shuffled(dice, NAMES);
  const party = shuffled(dice, CLASSES)
    .slice(0, PARTY_SIZE)
    .map((kind, hero) =>
      createCharacter({ name: names[hero], race: pick(dice, RACES), class: kind, seed: dice.roll(2 ** 30) }),
    )
    .map((character) => atLevel(character, LEVEL));
  const abilities = party.map(startingChoices).map((choices) => {
    const staple = pick(dice, choices.slice(0, STARTING_ABILITIES));
    const others = choices.filter((id) => id !== staple && !(ABILITIES[id].quick && ABILITIES[staple].quick));
    return [staple, pick(dice, others)];
  });
  return { party, abilities };
}
