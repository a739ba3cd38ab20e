import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { READY_MADE } from '../ready-made.ts';
import { randomTeam } from '../sim/sets.ts';
import { Rolls } from './rolls.ts';
import { compareWithSimulator } from './testing.ts';

describe('the compact model', () => {
  it('rolls and plays as the simulator does, in battles between random and ready-made teams', () => {
    const dice = seededDice(1);
    const matchups = READY_MADE.map(({ members }) => [members, randomTeam(dice)]);
    expect(compareWithSimulator(matchups).faults).toEqual([]);
  }, 60_000);

  it('has fair dice, each roll independent of the last', () => {
    const rolls = new Rolls(seededDice(1));
    const counts = new Array(8 * 39).fill(0);
    for (let pair = 0; pair < 1000 * counts.length; pair++) counts[39 * rolls.below(8) + rolls.below(39)]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile for 311 degrees of freedom.
    expect(chiSquare).toBeLessThan(394);
  });
});
