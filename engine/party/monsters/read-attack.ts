// A monster's attack as people type it: "d8", "2d6+2 slashing", "2 × d6", "+4 to hit, 5 (1d4 + 3)".
import { Refusal } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { NUMBER_WORDS, readNumber, splitRemark, withCountInDigits } from '../sheet/numbers.ts';
import { MONSTER_RANGES, withoutDefaults, type Monster, type MonsterNumber } from './model.ts';

export type Attack = Pick<Monster, 'die' | 'dice' | 'bonus' | 'attacks'>;

const LONGEST_ATTACK = 300;
const DICE =
  /(?<![\p{L}\d.,])(\d*)d ?(\d+(?:,\d{3})*)(?![\d%]|\.\d)(?: ?([-+−–]) ?(\d+(?:,\d{3})*)(?![\d.]?\d| ?d\d| to hit))?/giu;
const TIMES = /^(\d+) ?(?:[x×]|attacks?\b)|(?:[x×] ?(\d+)|(\d+) attacks)\)?$/i;
/** Damage beyond the one roll and its bonus, as in "plus 3 fire". */
const MORE_DAMAGE = /(?:\bplus|\+) ?\d+(?!\d| to hit)/i;
const TO_HIT = /^[-+−] ?\d+(?: to hit)?$/i;

export const isBonusToHit = (typed: string): boolean => TO_HIT.test(splitRemark(typed).value);

/** Every roll of dice that a text names. */
export function diceIn(typed: string): RegExpExecArray[] {
  // The space keeps the x of "2xd6" from reading as a word that ends in d.
  return [
    ...typed
      .slice(0, LONGEST_ATTACK)
      .replace(/(?<=\d)x(?=\d*d\d)/i, ' x ')
      .replace(/(?<=\d) d(?= ?\d)/i, 'd')
      .matchAll(DICE),
  ];
}

function attackOf([, dice, die, sign, bonus]: RegExpExecArray, line: number, attacks?: string): Attack {
  const read = (field: MonsterNumber, what: string, digits: string): number =>
    readNumber(what, digits, line, ...MONSTER_RANGES[field]);
  return withoutDefaults({
    die: read('die', 'The attack die', die),
    dice: read('dice', 'The number of dice', dice || '1'),
    bonus: bonus ? read('bonus', 'The bonus to damage', `${sign}${bonus}`) : 0,
    attacks: read('attacks', 'The number of attacks', attacks ?? '1'),
  });
}

/** Throws a Refusal. */
export function readAttack(typed: string, line: number): Attack {
  const text = withCountInDigits(typed.slice(0, LONGEST_ATTACK)).replace(/\btwice$/i, 'x2');
  const rolls = diceIn(text);
  const [roll] = rolls;
  if (rolls.length === 1 && !MORE_DAMAGE.test(roll.input.slice(roll.index + roll[0].length))) {
    return attackOf(roll, line, TIMES.exec(text)?.slice(1).find(Boolean));
  }
  const sides = /^(?:1 ?[-–] ?)?(\d[\d,]*)(?: damage)?$/i.exec(splitRemark(typed).value);
  if (sides && rolls.length === 0) return { die: readNumber('The attack die', sides[1], line, ...MONSTER_RANGES.die) };
  const cause = roll ? 'which is more than one roll and one bonus' : 'which names no die';
  throw new Refusal('not-a-number', `The damage is ${quote(typed)}, ${cause}. Write it as in “d8” or “2d6+2”.`, line);
}

/** What the actions of another game's stat block say: the first blow's dice, and how many blows it makes. */
export function attackInProse(prose: string): Partial<Attack> {
  const [roll] = diceIn(/\b(?:hit|damage)[:.] ?(.*)/i.exec(prose)?.[1] ?? '');
  const word = /\bmakes (\w+) (?:[\w-]+ ){0,3}attacks/i.exec(prose)?.[1].toLowerCase() ?? '';
  const attacks = NUMBER_WORDS.indexOf(word) + 1;
  const isUsable = roll && Number(roll[1]) <= MONSTER_RANGES.dice[1];
  return { ...(isUsable && attackOf(roll, 1)), ...(attacks > 1 && { attacks }) };
}
