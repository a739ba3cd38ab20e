import { seededDice } from '../core/dice.ts';
import { ignoreProgress } from '../core/task.ts';
import { analysis } from './analysis.ts';
import { pig } from './game.ts';
import { holdsAt } from './levels.ts';
import type { PigAction, PigOptions, PigPlayer, PigState } from './model.ts';
import { act, setup, winnerOf } from './rules.ts';
import { throwOdds, type ThrowOdds } from './solver/throw.ts';

const UNUSED_DICE = seededDice(0);
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

export function optionsFor(first: PigPlayer, second: PigPlayer, dice = 1, goal = 100): PigOptions {
  return tableOf([first, second], dice, goal);
}

export function tableOf(players: PigPlayer[], dice = 1, goal = 100): PigOptions {
  return { players: players.map((player, seat) => ({ name: NAMES[seat], player })), dice, goal };
}

export const position = (changes: Partial<PigState> = {}): PigState => ({
  ...setup(optionsFor('person', 'person')).state,
  ...changes,
});

/** Where a turn that holds at `target` ends: the chance of each total, and of a 1. */
function turnEnds({ bySum, lowest, highest, risk }: ThrowOdds, target: number) {
  const totals = new Float64Array(target + highest);
  let bust = 0;
  totals[0] = 1;
  for (let total = 0; total < target; total++) {
    bust += totals[total] * risk;
    for (let sum = lowest; sum <= highest; sum++) totals[total + sum] += totals[total] * bySum[sum];
  }
  return { totals, bust };
}

/** Normal's exact chance against Easy, each starting half of the games. */
export function normalAgainstEasy(dice: number, goal: number): number {
  const odds = throwOdds(dice);
  const ends = Array.from({ length: goal + 1 }, (_ends, target) => turnEnds(odds, target));
  const wins = [0, 1].map(() => new Float64Array(goal * goal).fill(0.5));

  /** A turn's value is `sure + swing × (1 − the other's value after a bust)`. */
  function turn(side: number, score: number, opponent: number) {
    const target = holdsAt(side === 0 ? 'normal' : 'easy', { dice, goal, score, opponents: [opponent], turnTotal: 0 });
    const { totals, bust } = ends[target];
    const after = (reached: number) => (reached >= goal ? 1 : 1 - wins[1 - side][opponent * goal + reached]);
    let sure = bust * odds.wipeShare * after(0);
    for (let total = target; total < totals.length; total++) sure += totals[total] * after(score + total);
    return { sure, swing: bust * (1 - odds.wipeShare) };
  }

  // A wipe leads back to a score of 0, so the pass is repeated until nothing moves.
  for (let before = NaN; !(Math.abs(wins[0][0] - before) < 1e-9);) {
    before = wins[0][0];
    for (let a = goal - 1; a >= 0; a--) {
      for (let b = goal - 1; b >= 0; b--) {
        const [mine, theirs] = [turn(0, a, b), turn(1, b, a)];
        const value = (mine.sure + mine.swing * (1 - theirs.sure - theirs.swing)) / (1 - mine.swing * theirs.swing);
        wins[0][a * goal + b] = value;
        wins[1][b * goal + a] = theirs.sure + theirs.swing * (1 - value);
      }
    }
  }
  return (wins[0][0] + 1 - wins[1][0]) / 2;
}

/** The computer's move, at any level. */
export function computerMove(state: PigState): PigAction {
  return pig.autoAction(state, UNUSED_DICE) ?? (analysis.search!(state, UNUSED_DICE, ignoreProgress) as PigAction);
}

/** The share of games that one Perfect wins among Normals, taking each seat in turn. */
export function perfectAmongNormals(seats: number, games: number, dice = 1): number {
  const rolls = seededDice(seats);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let { state } = setup(
      tableOf(
        Array<PigPlayer>(seats)
          .fill('normal')
          .with(game % seats, 'perfect'),
        dice,
      ),
    );
    while (winnerOf(state) === null) state = act(state, computerMove(state), rolls).state;
    if (winnerOf(state) === game % seats) wins++;
  }
  return wins / games;
}
