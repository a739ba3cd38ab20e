// The rules' numbers, laid out flat for the simulator.
import { countFoes } from '../battle/foes.ts';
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

/** A row for each standing enemy, in line. */
export interface FoeTable extends Attacks {
  hp: Int32Array;
  reward: Int32Array;
}

export function foeTable(line: FoeRun[], monsters: Monsters): FoeTable {
  const standing = line.filter(({ hp }) => hp > 0);
  const rows = countFoes(standing);
  const table = {
    slope: new Float64Array(rows),
    base: new Float64Array(rows),
    hp: new Int32Array(rows),
    reward: new Int32Array(rows),
  };
  let row = 0;
  for (const { kind, hp, count } of standing) {
    const { miss, die, experience } = monsters[kind];
    for (const end = row + count; row < end; row++) {
      setAttack(table, row, miss, die);
      table.hp[row] = hp;
      // No level needs more than this, and more could use up NEVER.
      table.reward[row] = Math.min(experience, experienceNeeded(LIMITS.level));
    }
  }
  return table;
}
