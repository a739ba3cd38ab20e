// The automatic battle without its events, written for speed: whole numbers in flat arrays, nothing allocated
// in a run, and the generator (sfc32) spelled out in each loop so that its state stays in registers.
import type { Dice } from '../../core/dice.ts';
import { LAST_ROUNDS, LIMITS } from '../tables.ts';
import { DRAW_BITS, type FoeTable, type PartyTable } from './tables.ts';

export interface Scene {
  party: PartyTable;
  foes: FoeTable;
  /** To take up a round half way: the character who acts next. */
  turn: number | null;
  /** Or, in the enemies' half, how many of those standing have struck already. */
  foesDone?: number;
  /** Until the battle is drawn, counting one that is taken up half way. */
  roundsLeft?: number;
}

/** Sums over the runs so far. */
export interface Totals {
  runs: number;
  wins: number;
  draws: number;
  rounds: number;
  /** A measure of the work done. */
  attacks: number;
  /** The share of the party's full health that was left before any recovery. */
  health: number;
  falls: Float64Array;
}

export function noRuns({ party }: Scene): Totals {
  return {
    runs: 0,
    wins: 0,
    draws: 0,
    rounds: 0,
    attacks: 0,
    health: 0,
    falls: new Float64Array(party.startHp.length),
  };
}

const hpOf = new Int32Array(LIMITS.party);
const rowOf = new Int32Array(LIMITS.party);
const neededBy = new Int32Array(LIMITS.party);
/** Those standing, in party order. */
const standing = new Int32Array(LIMITS.party);

/** Adds runs to `totals` until it has `runs` of them or `attacks` have been made. A run is never cut short. */
export function simulate(scene: Scene, dice: Dice, totals: Totals, limit: { runs: number; attacks: number }): void {
  const { slope, base, maxHp, needed, startHp } = scene.party;
  const { slope: foeSlope, base: foeBase, hp: foeHp, reward, firstRow, moreDice, faceSlope, added, draws } = scene.foes;
  const foeRows = foeSlope.length;
  const { falls } = totals;
  const { foesDone = 0, roundsLeft = LAST_ROUNDS.automatic } = scene;
  const size = startHp.length;
  const foeCount = foeHp.length;
  const resumeAt = scene.turn ?? -1;
  const bits = DRAW_BITS;
  const spare = 32 - DRAW_BITS;
  const mask = (1 << DRAW_BITS) - 1;
  const levels = LIMITS.level;
  let a = (dice.fraction() * 2 ** 32) | 0;
  let b = (dice.fraction() * 2 ** 32) | 0;
  let c = (dice.fraction() * 2 ** 32) | 0;
  let counter = 1;

  while (totals.runs < limit.runs && totals.attacks < limit.attacks) {
    let up = 0;
    let firstToAct = 0;
    for (let hero = 0; hero < size; hero++) {
      hpOf[hero] = startHp[hero];
      rowOf[hero] = hero * levels;
      neededBy[hero] = needed[hero * levels];
      if (startHp[hero] > 0) standing[up++] = hero;
      if (hero < resumeAt) firstToAct = up;
    }
    // Only the front of the line is ever struck, so the enemies' whole state is two numbers.
    let front = 0;
    let frontHp = foeCount > 0 ? foeHp[0] : 0;
    let firstFoe = resumeAt < 0 ? foesDone : foeCount;
    let rounds = 0;
    let attacks = 1;

    while (up > 0 && front < foeCount && rounds < roundsLeft) {
      rounds++;
      attacks += up + foeRows - firstRow[firstFoe];
      for (let row = firstRow[firstFoe]; row < foeRows; row++) {
        const random = (a + b + counter) | 0;
        counter = (counter + 1) | 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + random) | 0;
        // The top of the product picks the target, and the rest of it is a fresh draw.
        const product = Math.imul(random >>> spare, up);
        const target = standing[product >> bits];
        let blow = ((product & mask) * foeSlope[row] + foeBase[row]) | 0;
        if (moreDice[row] >= 0) {
          // The other dice are rolled even for a miss, which is cheaper than a branch that cannot be predicted.
          let total = (blow + added[row]) | 0;
          for (let left = moreDice[row]; left > 0; left--) {
            const next = (a + b + counter) | 0;
            counter = (counter + 1) | 0;
            a = b ^ (b >>> 9);
            b = (c + (c << 3)) | 0;
            c = (((c << 21) | (c >>> 11)) + next) | 0;
            total = (total + (((next >>> spare) * faceSlope[row]) | 0)) | 0;
          }
          blow = Math.max(1, total) & ((0 - blow) >> 31);
        }
        if ((hpOf[target] -= blow & ~(blow >> 31)) > 0) continue;
        if (--up === 0) break;
        for (let place = product >> bits; place < up; place++) standing[place] = standing[place + 1];
      }

      for (let place = firstToAct; place < up; place++) {
        const random = (a + b + counter) | 0;
        counter = (counter + 1) | 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + random) | 0;
        const hero = standing[place];
        const row = rowOf[hero];
        const blow = ((random >>> spare) * slope[row] + base[row]) | 0;
        // All ones on a hit and zero on a miss, which spares the processor a branch it cannot predict.
        const hit = (0 - blow) >> 31;
        // Even a character who has enough already needs a hit to gain the level.
        if ((neededBy[hero] -= reward[front] & hit) <= 0 && hit !== 0) {
          rowOf[hero] = row + 1;
          neededBy[hero] = needed[row + 1];
          hpOf[hero] = maxHp[row + 1];
        }
        if ((frontHp -= blow & hit) > 0) continue;
        if (++front === foeCount) break;
        frontHp = foeHp[front];
      }
      firstFoe = front;
      firstToAct = 0;
    }

    let left = 0;
    let full = 0;
    for (let hero = 0; hero < size; hero++) {
      const down = (hpOf[hero] - 1) >> 31;
      falls[hero] -= down;
      left += hpOf[hero] & ~down;
      full += maxHp[rowOf[hero]];
    }
    totals.runs++;
    totals.wins += up > 0 && front === foeCount ? 1 : 0;
    totals.draws += up > 0 && front < foeCount ? 1 : 0;
    totals.rounds += rounds;
    totals.attacks += attacks * draws;
    totals.health += left / full;
  }
}
