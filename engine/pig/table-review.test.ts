import { expect, it } from 'vitest';
import { giveUpStep } from '../core/match.ts';
import { sumBy } from '../core/numbers.ts';
import { playOut } from '../core/testing.ts';
import { pig } from './game.ts';
import { winnerOf } from './rules.ts';
import { Solution } from './solver/solution.ts';
import { reviewTable } from './table-review.ts';
import { computerMove, tableOf } from './testing.ts';

const solution = new Solution({ dice: 1, goal: 100 });
const match = (seed: number) => playOut(pig, tableOf(['easy', 'perfect', 'normal', 'easy']), seed, computerMove);

it('shares one win among the seats at every step, and calls it an estimate', () => {
  const steps = match(1);
  const { exact, bySeat } = reviewTable(solution, steps);
  expect(exact).toBe(false);
  for (const revision of steps.keys())
    expect(sumBy(bySeat!, ({ points }) => points[revision].chance)).toBeCloseTo(1, 9);
  expect(bySeat![winnerOf(steps.at(-1)!.state)!].points.at(-1)!.chance).toBe(1);
});

it('finds nothing wrong with Perfect, and tells Easy the whole position and what to do instead', () => {
  const [easy, perfect] = reviewTable(solution, match(2)).bySeat!;
  expect(perfect.players[0].cost).toBe(0);
  const error = easy.decisions.find(({ grade }) => grade)!;
  expect(error.habit).toBe('stopped too early');
  expect(`${error.did}; ${error.instead}`).toMatch(/^held at 1\d; keep rolling to \d\d$/);
  expect(error.position).toMatch(/^Round \d+: Ada had \d+ banked and 1\d in this turn; Bo had \d+, Cy \d+ and Di \d+$/);
});

it('leaves someone who gave up no chance, and calls none of that luck', () => {
  const steps = match(3).slice(0, 20);
  const [, , left] = reviewTable(solution, [...steps, giveUpStep(pig, steps[19], 2)]).bySeat!;
  expect(left.points.at(-1)).toMatchObject({ chance: 0, luck: 0 });
});
