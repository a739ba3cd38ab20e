import { expect, it } from 'vitest';
import { countingDice, seededDice } from './dice.ts';
import { addTally, chiSquaredTail, reportFairness } from './fairness.ts';

it.each([
  [3.841, 1, 0.05],
  [11.07, 5, 0.05],
  [23.209, 10, 0.01],
  [18.338, 19, 0.5],
  [0, 5, 1],
  [5000, 5, 0],
])('gives the tabulated tail of chi-squared %d with %d degrees of freedom', (statistic, freedom, tail) => {
  expect(chiSquaredTail(statistic, freedom)).toBeCloseTo(tail, 4);
});

it('passes our dice about as often as it should, and catches a loaded one', () => {
  const likelihoods = Array.from({ length: 400 }, (_, seed) => {
    const tally = {};
    const dice = countingDice(seededDice(seed), tally);
    for (let roll = 0; roll < 600; roll++) dice.roll(seed % 2 ? 6 : 47);
    return reportFairness(tally)[0].likelihood!;
  });
  expect(Math.abs(likelihoods.filter((likelihood) => likelihood < 0.25).length - 100)).toBeLessThan(30);
  expect(reportFairness({ 6: { 1: 90, 2: 90, 3: 90, 4: 90, 5: 90, 6: 150 } })[0].likelihood).toBeLessThan(0.001);
});

it('adds tallies, and withholds judgement on few rolls', () => {
  const total = { 6: { 1: 1 } };
  addTally(total, { 6: { 1: 1, 4: 1 }, 20: { 20: 1 } });
  expect(reportFairness(total)).toMatchObject([
    { sides: 6, rolls: 3, mean: 2, expectedMean: 3.5, likelihood: null },
    { sides: 20, rolls: 1 },
  ]);
});
