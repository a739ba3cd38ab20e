import { expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { positionOf } from '../compact/read.ts';
import { selfPlay } from '../self-play.ts';
import { restore } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import { playedIn } from './judge.ts';
import { TALLIED } from './model.ts';
import { roundsOf } from './rounds.ts';
import { oddsOf, surprisesOf, tallyOf } from './surprises.ts';

const TAUROS = { species: 'Tauros', nickname: '', level: 100, moves: ['Blizzard', 'Thunder'] };

it('tallies the dice at about the rates that it expects, and says how likely each surprise was', () => {
  const sums = Object.fromEntries(TALLIED.map((kind) => [kind, { count: 0, expected: 0 }]));
  const criticalChances = new Set();
  const pair = [0, 1].map(() => Array(6).fill(TAUROS));
  for (let seed = 0; seed < 6; seed++) {
    for (const round of roundsOf([...selfPlay(['easy', 'normal'], seed, { teams: pair })])) {
      const position = positionOf(restore(snapshotIn(round.state)));
      const odds = oddsOf(position, playedIn({ round, position }), seededDice(seed));
      for (const tally of [0, 1].map((side) => tallyOf(round, odds, side))) {
        for (const kind of TALLIED) for (const part of ['count', 'expected']) sums[kind][part] += tally[kind][part];
      }
      for (const { text, chance } of surprisesOf(round, odds)) {
        if (text.startsWith('a critical hit on')) criticalChances.add(Math.round(256 * chance));
      }
    }
  }
  expect([...criticalChances]).toEqual([55]);
  for (const { count, expected } of Object.values(sums)) {
    expect(count).toBeGreaterThan(2);
    expect(Math.abs(count - expected)).toBeLessThan(3 * Math.sqrt(expected));
  }
});
