import { expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { sum } from '../../../core/numbers.ts';
import * as at from '../compact/layout.ts';
import { Position } from '../compact/position.ts';
import { Rolls } from '../compact/rolls.ts';
import { CHOICES, playTurn, SWITCH } from '../compact/turn.ts';
import { READY_MADE } from '../ready-made.ts';
import { team } from '../testing.ts';
import { openingOf } from '../trial/opening.ts';
import { evaluationOf } from './fitted.ts';
import { shapeOf, TABLES } from './network.ts';
import weights from './weights.json';

const chanceIn = (position) => evaluationOf(position).chanceIn(position);
const chanceOf = (...teams) => chanceIn(openingOf(teams));
const [first, second, third] = READY_MADE.map(({ members }) => members);

function priorsIn(position) {
  const priors = new Float32Array(2 * CHOICES);
  evaluationOf(position).writePriors(position, priors, 0);
  return [...priors.subarray(0, CHOICES)];
}

it('has weights that were fitted to the present network', () => {
  expect(Object.entries(weights).map(([table, { length }]) => [table, length])).toEqual(
    TABLES.map((table) => [table, shapeOf(table)[0] * shapeOf(table)[1]]),
  );
});

it('favours neither seat', () => {
  expect(chanceOf(first, second) + chanceOf(second, first)).toBeCloseTo(1, 12);
});

it('takes no notice of the order of the reserves, or of the moves', () => {
  const [lead, ...reserves] = first;
  const shuffled = [lead, ...reserves.toReversed()].map((member) => ({ ...member, moves: member.moves.toReversed() }));
  expect(chanceOf(shuffled, second)).toBeCloseTo(chanceOf(first, second), 4);
});

it('counts numbers and levels', () => {
  const younger = first.map((member) => ({ ...member, level: 70 }));
  expect(chanceOf(first, first.slice(0, 4))).toBeGreaterThan(0.8);
  expect(chanceOf(first, younger)).toBeGreaterThan(0.8);
});

it('values a position alike whatever it valued before, in that battle or another', () => {
  const opening = openingOf([team('Ditto, Transform; Golem, Earthquake'), first]);
  const evaluation = evaluationOf(opening);
  const before = evaluation.chanceIn(opening);
  const later = new Position().copy(opening);
  playTurn(later, 0, SWITCH + 1, new Rolls(seededDice(1)));
  expect(later.trainers[0].state[at.TRANSFORMED]).toBe(1);
  expect(evaluation.chanceIn(later)).toBe(chanceIn(later));
  chanceOf(second, third);
  expect(evaluation.chanceIn(opening)).toBe(before);
  later.trainers[1].active[at.HP] = 0;
  expect(evaluation.chanceIn(later)).toBe(chanceIn(later));
});

it('shares the prior between the open choices, and least of it to a move that would do nothing', () => {
  const priors = priorsIn(
    openingOf([team('Starmie, Thunderbolt, Surf; Chansey, Ice Beam'), team('Rhydon, Earthquake')]),
  );
  expect(priors.map((share) => share > 0)).toEqual([1, 1, 0, 0, 0, 1, 0, 0, 0, 0].map(Boolean));
  expect(sum(priors)).toBeCloseTo(1, 5);
  expect(priors[1]).toBeGreaterThan(5 * priors[0]);
});
