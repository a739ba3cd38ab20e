// The rules' numbers, laid out flat for the simulator.
import { sumBy } from '../../core/numbers.ts';
import { expandFoes } from '../battle/foes.ts';
import type { FoeRun } from '../battle/model.ts';
import { attackDie, experienceNeeded, levelUp, missChance, type Combatant } from '../character.ts';
import type { Monsters } from '../monsters/model.ts';
import { LIMITS } from '../tables.ts';

/** A draw is a whole number of this many bits, which leaves room to multiply it by the size of a party. */
export const DRAW_BITS = 28;
/** More experience than any battle gives. */
const NEVER = 2 ** 30;

/**
 * One draw decides a whole attack: `draw * slope + base`, rounded down, is 0 or less
 * as often as the attacker misses, and otherwise each face of the die equally often.
 */
interface Attacks {
  slope: Float64Array;
  base: Float64Array;
}

function setAttack({ slope, base }: Attacks, index: number, missPercent: number, die: number): void {
  if (missPercent === 100) return;
  const span = die / (1 - missPercent / 100);
  slope[index] = span / 2 ** DRAW_BITS;
  base[index] = 1 + die - span;
}

/** A row for each level that a character can reach. Character `n` starts at row `n * LIMITS.level`. */
export interface PartyTable extends Attacks {
  maxHp: Int32Array;
  /** The experience still needed on arriving at the row. */
  needed: Int32Array;
  /** By character. */
  startHp: Int32Array;
}

export function partyTable(party: Combatant[]): PartyTable {
  const rows = party.length * LIMITS.level;
  const table = {
    slope: new Float64Array(rows),
    base: new Float64Array(rows),
    maxHp: new Int32Array(rows),
    needed: new Int32Array(rows),
    startHp: Int32Array.from(party, ({ hp }) => hp),
  };
  party.forEach((character, index) => {
    for (let now = character, row = index * LIMITS.level; ; now = levelUp(now), row++) {
      const isLast = now.level === LIMITS.level;
      setAttack(table, row, missChance(now), attackDie(now));
      table.maxHp[row] = now.maxHp;
      table.needed[row] = isLast ? NEVER : experienceNeeded(now.level) - now.experience;
      if (isLast) break;
    }
  });
  return table;
}

/** `hp`, `reward` and `firstRow` have an entry for each standing enemy, in line. The rest have a row for each attack. */
export interface FoeTable extends Attacks {
  hp: Int32Array;
  reward: Int32Array;
  /** With one more entry, which is the number of rows. */
  firstRow: Int32Array;
  /** The dice that follow the one in `slope`; -1 for a lone die without a bonus, which needs no more work. */
  moreDice: Int32Array;
  /** A draw times this, rounded down, is one less than a face of such a die. */
  faceSlope: Float64Array;
  /** The bonus, and 1 for each of `moreDice`. */
  added: Int32Array;
  /** The mean number of draws in an attack. */
  draws: number;
}

export function foeTable(line: FoeRun[], monsters: Monsters): FoeTable {
  const foes = expandFoes(line.filter(({ hp }) => hp > 0)).map(({ kind, hp }) => ({ hp, monster: monsters[kind] }));
  const rows = sumBy(foes, ({ monster }) => monster.attacks ?? 1);
  const table = {
    slope: new Float64Array(rows),
    base: new Float64Array(rows),
    hp: Int32Array.from(foes, ({ hp }) => hp),
    // No level needs more than this, and more could use up NEVER.
    reward: Int32Array.from(foes, ({ monster }) => Math.min(monster.experience, experienceNeeded(LIMITS.level))),
    firstRow: new Int32Array(foes.length + 1),
    moreDice: new Int32Array(rows),
    faceSlope: new Float64Array(rows),
    added: new Int32Array(rows),
    draws: 1,
  };
  let row = 0;
  for (const [foe, { monster }] of foes.entries()) {
    const { miss, die, dice = 1, bonus = 0, attacks = 1 } = monster;
    const isPlain = miss === 100 || (dice === 1 && bonus === 0);
    for (const end = row + attacks; row < end; row++) {
      setAttack(table, row, miss, die);
      table.moreDice[row] = isPlain ? -1 : dice - 1;
      table.faceSlope[row] = die / 2 ** DRAW_BITS;
      table.added[row] = bonus + dice - 1;
      if (!isPlain) table.draws += (dice - 1) / rows;
    }
    table.firstRow[foe + 1] = row;
  }
  return table;
}
