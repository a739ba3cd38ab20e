import { describe, expect, it } from 'vitest';
import { seededDice } from '../core/dice.ts';
import { samplingError } from '../core/testing.ts';
import type { PigOptions } from './model.ts';
import { act, setup, winnerOf } from './rules.ts';
import { solvePig } from './solve.ts';
import { computerMove as computer, optionsFor, perfectAmongNormals } from './testing.ts';

function firstWinRate(options: PigOptions, runs: number) {
  const dice = seededDice(options.dice);
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    let { state } = setup(options);
    while (winnerOf(state) === null) state = act(state, computer(state), dice).state;
    if (winnerOf(state) === 0) wins++;
  }
  return wins / runs;
}

describe('games through the real rules', () => {
  it.each([
    ['perfect', 'perfect', 0.53059],
    ['perfect', 'normal', 0.5715],
    ['normal', 'perfect', 0.49166],
    ['normal', 'normal', 0.5347],
  ] as const)('%s beats %s at the exact rate of %f', (first, second, rate) => {
    expect(Math.abs(firstWinRate(optionsFor(first, second), 20_000) - rate)).toBeLessThan(samplingError(rate, 20_000));
  });

  it.each([2, 3, 6])('agree with the solver for %i dice', (dice) => {
    const rate = solvePig({ dice, goal: 40 }).winIfRoll(0, 0, 0);
    const measured = firstWinRate(optionsFor('perfect', 'perfect', dice, 40), 20_000);
    expect(Math.abs(measured - rate)).toBeLessThan(samplingError(rate, 20_000));
  });
});

it('has Perfect win more than its share at a table of four, where the rest hold at 20', () => {
  const seats = 4;
  const games = 4000;
  expect(perfectAmongNormals(seats, games)).toBeGreaterThan(1 / seats + samplingError(1 / seats, games));
});
