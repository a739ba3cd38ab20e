import { expect, test } from 'vitest';
import { pick, seededDice } from '../core/dice.ts';
import { scoreOf } from '../core/seats.ts';
import { ignoreProgress } from '../core/task.ts';
import { playOut, readCsv, samplingError } from '../core/testing.ts';
import { analysis } from './analysis.ts';
import { battleOdds } from './api.ts';
import { SPECIES } from './dex.ts';
import { pokemon } from './game.ts';
import type { BattleAction, BattleState } from './model.ts';
import { act } from './rules.ts';
import { FAIR_MARGIN } from './solver/fair.ts';
import { opening, optionsFor } from './testing.ts';

const perfect = (state: BattleState) => analysis.search!(state, seededDice(0), ignoreProgress) as BattleAction;
const judge = await analysis.judge!(opening('Onix', 'Abra'), ignoreProgress);

function worth(state: BattleState) {
  const outcome = pokemon.outcome(state);
  if (!outcome) return judge.chance(state, ignoreProgress) as number;
  return scoreOf(outcome, 0);
}

test('Perfect against Perfect wins as often as the reference odds say', () => {
  const runs = 60;
  let surplus = 0;
  let variance = 0;
  readCsv(new URL('fixtures/odds.csv', import.meta.url)).forEach(({ a, b, a_wins }, row) => {
    let wins = 0;
    for (let run = 0; run < runs; run++)
      wins += worth(playOut(pokemon, optionsFor(a, b, 'perfect'), row * runs + run, perfect).at(-1)!.state);
    expect(Math.abs(wins / runs - a_wins), `${a} against ${b}`).toBeLessThan(samplingError(a_wins, runs));
    if (a_wins === 0 || a_wins === 1) expect(wins).toBe(a_wins * runs);
    surplus += (wins - runs * a_wins) * Math.sign(a_wins - 0.5);
    variance += runs * a_wins * (1 - a_wins);
  });
  expect(Math.abs(surplus)).toBeLessThan(4 * Math.sqrt(variance));
});

const dice = seededDice(7);
const MATCHUPS = [
  // Opposed stage moves, two independent ones, an immune foe, and hits that can round down to nothing.
  ['Rattata', 'Eevee'],
  ['Ivysaur', 'Metapod'],
  ['Spearow', 'Abra'],
  ['Ditto', 'Gastly'],
  ['Weedle', 'Onix'],
  ...Array.from({ length: 40 }, () => [pick(dice, SPECIES).name, pick(dice, SPECIES).name]),
];

test('in random play, a position is worth its best move, which Perfect plays', () => {
  for (const [index, [a, b]] of MATCHUPS.entries()) {
    for (let run = 0; run < 5; run++) {
      for (const { state } of playOut(pokemon, optionsFor(a, b, 'easy'), index * 5 + run).slice(0, -1)) {
        const { side, choices } = judge.decision!(state, ignoreProgress)!;
        expect(choices.map(({ action }) => action)).toEqual(pokemon.legalActions(state));
        const best = (side === 0 ? Math.max : Math.min)(...choices.map(({ chance }) => chance));
        expect(best, `${a} against ${b}`).toBeCloseTo(worth(state), 10);
        expect(choices.find(({ label }) => label === perfect(state).move)!.chance).toBeCloseTo(best, 10);
      }
    }
  }
});

test('a move is worth the mean of the positions that its rolls lead to', () => {
  const state = opening('Jigglypuff', 'Venonat');
  const rolls = Array.from({ length: 2000 }, (_, at) => ({ roll: () => 1, fraction: () => (at + 0.5) / 2000 }));
  for (const { action, chance } of judge.decision!(state, ignoreProgress)!.choices) {
    const sum = rolls.reduce((total, roll) => total + worth(act(state, action, roll).state), 0);
    expect(sum / rolls.length).toBeCloseTo(chance, 3);
  }
});

test('Perfect hits hardest when every move wins, and when every move loses', () => {
  expect(perfect(opening('Abra', 'Weedle', { mover: 0 }))).toEqual({ move: 'Psybeam' });
  expect(perfect(opening('Magikarp', 'Zapdos', { mover: 0 }))).toEqual({ move: 'Hydro Pump' });
});

test('a cancelled job leaves its work to the next', () => {
  const { run } = analysis.jobs.odds;
  const cancelHalfWay = (share: number) => {
    if (share > 0.5) throw new Error('cancelled');
  };
  expect(() => run(['Kabuto', 'Porygon'], cancelHalfWay)).toThrow('cancelled');
  const shares: number[] = [];
  expect(run(['Kabuto', 'Porygon'], (share) => void shares.push(share))).toBe(battleOdds('Kabuto', 'Porygon'));
  expect(shares[0]).toBeGreaterThan(0.5);
});

test('opponents arrive one by one, ranked by how even the battle is', async () => {
  const counts = new Set<number | undefined>();
  const ranked = await analysis.jobs.opponents.run({ species: 'Machop', side: 1 }, (_share, partial) => {
    counts.add(partial?.length);
  });
  expect(new Set(ranked.map(({ number }) => number)).size).toBe(150);
  expect(counts.size).toBeGreaterThanOrEqual(150);
  const gaps = ranked.map(({ chance }) => Math.abs(chance - 0.5));
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect(ranked[0].chance).toBe(1 - battleOdds(SPECIES[ranked[0].number - 1].name, 'Machop'));
});

test('a random fair battle is fair, and differs from seed to seed', async () => {
  const matchups = await Promise.all(
    [1, 2, 3, 4].map((seed) => analysis.jobs.fairMatchup.run({ seed }, ignoreProgress)),
  );
  for (const [a, b] of matchups) expect(Math.abs(battleOdds(a, b) - 0.5)).toBeLessThanOrEqual(FAIR_MARGIN);
  expect(new Set(matchups.map(String)).size).toBe(4);
});

test.each([
  [0, 'The damage roll was low'],
  [0.999, 'The damage roll was high'],
])('a roll of %d is told as low or high, whoever strikes', (fraction, told) => {
  for (const pair of [
    ['Jigglypuff', 'Venonat'],
    ['Venonat', 'Jigglypuff'],
  ]) {
    const state = opening(pair[0], pair[1]);
    const { choices } = judge.decision!(state, ignoreProgress)!;
    const { action, chance } = choices.find(({ label }) => label === perfect(state).move)!;
    const turn = act(state, action, { ...seededDice(1), fraction: () => fraction });
    expect(judge.caption!(turn.events, worth(turn.state) - chance)).toContain(told);
  }
});
