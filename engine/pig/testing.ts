import { seededDice } from '../core/dice.ts';
import { ignoreProgress } from '../core/task.ts';
import { analysis } from './analysis.ts';
import { pig } from './game.ts';
import { holdsAt } from './levels.ts';
import type { PigAction, PigOptions, PigPlayer, PigSettings, PigState } from './model.ts';
import { act, setup, winnerOf } from './rules.ts';
import { solvePig } from './solve.ts';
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
  const size = goal * goal;
  const wins = [0, 1].map(() => new Float64Array(size).fill(0.5));
  const targets = (['normal', 'easy'] as const).map((level) =>
    Uint8Array.from({ length: size }, (_target, at) =>
      holdsAt(level, { dice, goal, score: Math.floor(at / goal), opponents: [at % goal], turnTotal: 0 }),
    ),
  );

  /** What a turn is worth, apart from a bust that keeps the score. */
  function withoutBust(side: number, score: number, opponent: number) {
    const target = targets[side][score * goal + opponent];
    const { totals, bust } = ends[target];
    const theirs = wins[1 - side];
    let value = bust * odds.wipeShare * (1 - theirs[opponent * goal]);
    for (let total = target; total < totals.length; total++)
      value += totals[total] * (score + total >= goal ? 1 : 1 - theirs[opponent * goal + score + total]);
    return value;
  }

  // A wipe leads back to a score of 0, so the pass is repeated. Only low goals are close enough to need many digits.
  const tolerance = goal < 20 ? 1e-10 : 1e-6;
  for (let before = Infinity; Math.abs(wins[0][0] - before) > tolerance;) {
    before = wins[0][0];
    for (let a = goal - 1; a >= 0; a--) {
      for (let b = goal - 1; b >= 0; b--) {
        const mine = withoutBust(0, a, b);
        const theirs = withoutBust(1, b, a);
        const myBust = ends[targets[0][a * goal + b]].bust * (1 - odds.wipeShare);
        const theirBust = ends[targets[1][b * goal + a]].bust * (1 - odds.wipeShare);
        const value = (mine + myBust * (1 - theirs - theirBust)) / (1 - myBust * theirBust);
        wins[0][a * goal + b] = value;
        wins[1][b * goal + a] = theirs + theirBust * (1 - value);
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

/** How far the solver is from its own equations. They have one solution, so a table that meets them all is best play. */
export function worstMismatch(settings: PigSettings): number {
  const { winIfRoll, winIfHold } = solvePig(settings);
  let worst = 0;
  for (let banked = 1; banked < settings.goal; banked++) {
    for (let other = 0; other < settings.goal; other++) {
      worst = Math.max(worst, Math.abs(winIfHold(0, other, banked) + winIfRoll(other, banked, 0) - 1));
    }
  }
  return worst;
}
