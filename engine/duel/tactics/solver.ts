// The exact value of every position of a duel. Each is a small matrix game, whose entries are values of later positions.
import { Simplex } from '../../core/mixes.ts';
import { sum } from '../../core/numbers.ts';
import { bothSides, type Pair } from '../../core/sides.ts';
import { ignoreProgress, type Progress } from '../../core/task.ts';
import { requireValid } from '../../core/validate.ts';
import type { Fighter } from '../model.ts';
import { asChance, hitChance } from '../odds.ts';
import { fighterSchema } from './model.ts';
import { attacksOf, leaderOf, STANCES, type Attack, type Stance } from './stances.ts';

/** A sweep that moves the values by less than this, in all, is the last. */
const SETTLED = 1e-12;
/** The simplex method's own rounding can keep values trembling just above that. */
const MOST_SWEEPS = 400;
const LEAP_EVERY = 4;
const STEEPEST_LEAP = 0.95;

const PAIRS = STANCES.flatMap((first) => STANCES.map((second): Pair<Stance> => [first, second]));
const indexOf = ([first, second]: Pair<Stance>): number =>
  STANCES.indexOf(first) * STANCES.length + STANCES.indexOf(second);
/** For each pair, those that may follow it, as a table of three rows. */
const FOLLOWING = PAIRS.map((last) => PAIRS.filter(([a, b]) => a !== last[0] && b !== last[1]).map(indexOf));

/** The chance of each amount of damage, from 0 up. */
export function damageChances(attack: Attack | null, fighter: Fighter): number[] {
  if (!attack) return [1];
  const { die } = fighter;
  const hits = attack.isSure ? 1 : hitChance(fighter);
  const ways = (total: number): number => (attack.dice === 1 ? 1 : Math.min(total - 1, 2 * die + 1 - total));
  return Array.from({ length: attack.dice * die + 1 }, (_, total) =>
    total === 0 ? 1 - hits : (hits * ways(total)) / die ** attack.dice,
  );
}

/** What one pair of stances leads to. */
interface Exchange {
  /** By the side that deals it. */
  damage: Pair<Float64Array>;
  /** The chance that a side fells the other, by the other's hit points. */
  fells: Pair<Float64Array>;
  /** The first side's result when each blow would fell the other. */
  ifBothWouldFell: number;
  nobodyHurt: number;
}

function exchangeOf(stances: Pair<Stance>, fighters: Pair<Fighter>): Exchange {
  const attacks = attacksOf(stances);
  const chances = bothSides((side) => damageChances(attacks[side], fighters[side]));
  const leader = leaderOf(stances);
  const length = Math.max(fighters[0].hp, fighters[1].hp) + 1;
  return {
    damage: bothSides((side) => Float64Array.from(chances[side])),
    fells: bothSides((side) => Float64Array.from({ length }, (_, hp) => sum(chances[side].slice(hp)))),
    // Initiative favours neither, and when it is tied both fall, which counts half.
    ifBothWouldFell: leader === null ? 0.5 : 1 - leader,
    nobodyHurt: chances[0][0] * chances[1][0],
  };
}

/** Two fighters' duel, solved for all hit points up to their own. Chances are the first side's. */
export class SolvedDuel {
  private readonly exchanges: Exchange[];
  /** By the last pair of stances, and then by `place`. */
  private readonly values: Float64Array[];
  /** The same for the pair that has just been chosen, before its dice. */
  private readonly expected: Float64Array[];
  private readonly simplex = new Simplex(3, 3);
  private readonly table = new Float64Array(9);

  constructor(
    readonly fighters: Pair<Fighter>,
    progress: Progress = ignoreProgress,
  ) {
    const [a, b] = fighters;
    this.exchanges = PAIRS.map((stances) => exchangeOf(stances, fighters));
    this.values = PAIRS.map(() => new Float64Array(a.hp * b.hp));
    this.expected = PAIRS.map(() => new Float64Array(a.hp * b.hp));
    for (let hpA = 1; hpA <= a.hp; hpA++) {
      progress((hpA - 1) / a.hp);
      for (let hpB = 1; hpB <= b.hp; hpB++) this.settle(hpA, hpB);
    }
  }

  /** Whether it holds every position of these fighters' duel too. */
  covers(others: Pair<Fighter>): boolean {
    return this.fighters.every(
      ({ hp, hit, die }, side) => others[side].hp <= hp && others[side].hit === hit && others[side].die === die,
    );
  }

  /** Once these stances are chosen, before any dice. */
  chanceAfter([hpA, hpB]: Pair<number>, stances: Pair<Stance>): number {
    return asChance(this.expected[indexOf(stances)][this.place(hpA, hpB)]);
  }

  /** Before either has chosen. `last` is null in the first round. */
  chance(hp: Pair<number>, last: Pair<Stance> | null): number {
    if (last) return asChance(this.values[indexOf(last)][this.place(hp[0], hp[1])]);
    const table = PAIRS.map((stances) => this.chanceAfter(hp, stances));
    return asChance(new Simplex(STANCES.length, STANCES.length).value(table));
  }

  private place(hpA: number, hpB: number): number {
    return (hpA - 1) * this.fighters[1].hp + hpB - 1;
  }

  /** The part of a pair's value that comes from rounds in which somebody is hurt. Those positions are solved already. */
  private valueIfHurt(pair: number, hpA: number, hpB: number): number {
    const { damage, fells, ifBothWouldFell } = this.exchanges[pair];
    const [byA, byB] = damage;
    const values = this.values[pair];
    const bFells = fells[1][hpA];
    let value = fells[0][hpB] * (1 - bFells + bFells * ifBothWouldFell);
    for (let taken = 0; taken < Math.min(hpA, byB.length); taken++) {
      const place = this.place(hpA - taken, hpB);
      for (let dealt = taken === 0 ? 1 : 0; dealt < Math.min(hpB, byA.length); dealt++)
        value += byB[taken] * byA[dealt] * values[place - dealt];
    }
    return value;
  }

  /** A round in which nobody is hurt changes only the last stances, so the positions at one pair of hit points settle together. */
  private settle(hpA: number, hpB: number): void {
    const { exchanges, values, expected } = this;
    const place = this.place(hpA, hpB);
    const ifHurt = exchanges.map((_exchange, pair) => this.valueIfHurt(pair, hpA, hpB));
    const update = (pair: number, value: number): void => {
      values[pair][place] = value;
      expected[pair][place] = ifHurt[pair] + exchanges[pair].nobodyHurt * value;
    };
    const pairs = [...PAIRS.keys()];
    for (const pair of pairs) update(pair, hpB > 1 ? values[pair][place - 1] : 0.5);

    const looping = pairs.filter((pair) => exchanges[pair].nobodyHurt > 0);
    const moves = new Float64Array(PAIRS.length);
    let movedBefore = Infinity;
    for (let sweep = 1; sweep <= MOST_SWEEPS; sweep++) {
      let moved = 0;
      for (const pair of looping) {
        const value = this.valueAfter(pair, place);
        moves[pair] = value - values[pair][place];
        moved += Math.abs(moves[pair]);
        update(pair, value);
      }
      if (moved < SETTLED) break;
      // The moves shrink by a nearly steady ratio, so now and then the values leap to where that series ends.
      const ratio = moved / movedBefore;
      if (sweep % LEAP_EVERY === 0 && sweep < MOST_SWEEPS / 2 && ratio < STEEPEST_LEAP)
        for (const pair of looping) update(pair, values[pair][place] + (moves[pair] * ratio) / (1 - ratio));
      movedBefore = moved;
    }
    for (const pair of pairs) if (!looping.includes(pair)) update(pair, this.valueAfter(pair, place));
  }

  private valueAfter(last: number, place: number): number {
    const { table, expected } = this;
    const following = FOLLOWING[last];
    for (let cell = 0; cell < table.length; cell++) table[cell] = expected[following[cell]][place];
    return this.simplex.value(table);
  }
}

/** The chance that `a` wins a duel of Tactics with best play by both. Both falling counts half. */
export function tacticsOdds(a: Fighter, b: Fighter): { chance: number } {
  const first = requireValid('a', fighterSchema, a);
  const second = requireValid('b', fighterSchema, b);
  return { chance: new SolvedDuel([first, second]).chance([first.hp, second.hp], null) };
}
