import { seededDice } from '../../core/dice.ts';
import { ignoreProgress } from '../../core/task.ts';
import type { PigOptions, PigState } from '../model.ts';
import { act, setup, standingOf, winnerOf } from '../rules.ts';
import { Solution } from '../solver/solution.ts';
import { throwOdds } from '../solver/throw.ts';
import { computerMove, tableOf } from '../testing.ts';
import { holdWins } from '../view.ts';
import { habitOfLevel } from './habit.ts';
import type { PastChoice } from './model.ts';
import { race, racerOf } from './race.ts';
import { suggestHeadStarts } from './suggest.ts';

/** The chance of holding at a turn total. */
type Child = (turnTotal: number) => number;

export const CHILDREN: Record<string, Child> = {
  timid: (turnTotal) => Number(turnTotal >= 8),
  reckless: (turnTotal) => Number(turnTotal >= 45),
  fickle: () => 1 / 3,
};

/** Through the real rules, with the first seat starting every other game. */
export function play(options: PigOptions, holds: (state: PigState) => number, games: number, seed = 1) {
  const dice = seededDice(seed);
  const choices: PastChoice[] = [];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let state = { ...setup(options).state, mover: game % 2 };
    while (winnerOf(state) === null) {
      const isChoosing = state.mover === 0 && state.turnTotal > 0;
      const held = isChoosing && (holdWins(state) || dice.fraction() < holds(state));
      if (isChoosing) choices.push({ standing: standingOf(state), held });
      state = act(state, isChoosing ? { type: held ? 'hold' : 'roll' } : computerMove(state), dice).state;
    }
    if (winnerOf(state) === 0) wins++;
  }
  return { choices, share: wins / games };
}

/** For each seed: the head start suggested against Normal after ten matches, and the child's true chance with it. */
export function trySuggestions(child: Child, seeds: number[], dice = 1, goal = 100) {
  const solution = new Solution({ dice, goal });
  const odds = throwOdds(dice);
  const normal = racerOf(odds, goal, habitOfLevel(solution, dice, 'normal'));
  const chances = race(odds, goal, [racerOf(odds, goal, () => child), normal], ignoreProgress);
  const tries = seeds.map((seed) => {
    const { choices } = play(tableOf(['person', 'normal'], dice, goal), ({ turnTotal }) => child(turnTotal), 10, seed);
    const [suggestion] = suggestHeadStarts(
      solution,
      { dice, goal, players: ['person', 'normal'], choices: [choices, []] },
      ignoreProgress,
    );
    return { points: suggestion!.points, chance: chances[suggestion!.points] };
  });
  return { without: chances[0], tries };
}
