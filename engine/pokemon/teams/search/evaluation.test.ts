import { expect, it } from 'vitest';
import { positionOf } from '../compact/read.ts';
import { READY_MADE } from '../ready-made.ts';
import { startBattle } from '../sim/battle.ts';
import { setOf } from '../sim/sets.ts';
import { Duels } from './duels.ts';
import { chanceFrom, INPUTS, readInputs, VALUE_WEIGHTS } from './evaluation.ts';
import { PRIOR_WEIGHTS } from './prior.ts';
import { WEIGHTS } from './survey.ts';

function chanceOf(...teams) {
  const position = positionOf(
    startBattle(
      teams.map((team) => team.map(setOf)),
      '1,2,3,4',
    ),
  );
  const inputs = new Float64Array(INPUTS);
  readInputs(position, new Duels(position), inputs);
  return chanceFrom(inputs, WEIGHTS.value);
}

const [first, second] = READY_MADE.map(({ members }) => members);

it('has weights that were fitted to the present features', () => {
  expect([WEIGHTS.value.length, WEIGHTS.prior.length]).toEqual([VALUE_WEIGHTS, PRIOR_WEIGHTS]);
});

it('favours neither seat', () => {
  expect(chanceOf(first, second) + chanceOf(second, first)).toBeCloseTo(1, 12);
});

it('counts numbers and levels', () => {
  expect(chanceOf(first, first.slice(0, 4))).toBeGreaterThan(0.8);
  expect(
    chanceOf(
      first,
      first.map((member) => ({ ...member, level: 70 })),
    ),
  ).toBeGreaterThan(0.8);
});
