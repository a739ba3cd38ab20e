import { describe, expect, it } from 'vitest';
import { giveUpStep } from '../../../core/match.ts';
import { ignoreProgress } from '../../../core/task.ts';
import { playTeamBattle } from '../api.ts';
import { teams } from '../game.ts';
import { selfPlay } from '../self-play.ts';
import { begin, move, play } from '../testing.ts';
import { positionOf } from '../compact/read.ts';
import { seededDice } from '../../../core/dice.ts';
import { restore } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import { BUDGETS, playedIn } from './judge.ts';
import { TALLIED } from './model.ts';
import { reviewBattle } from './review.ts';
import { roundsOf } from './rounds.ts';
import { oddsOf, surprisesOf, tallyOf } from './surprises.ts';

// The test runner's modules make the search several times slower than the app's, and these battles are small.
Object.assign(BUDGETS, { first: 8000, second: 16_000, hidden: 12_000 });

const SLOW = 120_000;
const stepsOf = (start, ...actions) =>
  actions.reduce((steps, action) => [...steps, play(steps.at(-1), action)], [start]);
const team = (...sets) => ({
  name: '',
  members: sets.map(([species, ...moves]) => ({ species, nickname: '', level: 100, moves })),
});

describe('the review', () => {
  it(
    'finds the turn that threw a won battle away, names the better choice, and fills in as it goes',
    () => {
      const steps = stepsOf(
        begin('Electrode, Thunderbolt, Explosion', 'Gastly, Lick'),
        move(0),
        move(),
        move(1),
        move(),
      );
      const partials = [];
      const review = reviewBattle(steps, (_, partial) => partial && partials.push(partial));
      expect(review.points.map(({ label, revision }) => [label, revision])).toEqual([
        ['Turn 1', 0],
        ['Turn 2', 2],
        ['The end', 4],
      ]);
      expect(review.decisions).toMatchObject([
        { revision: 0, grade: null, cost: 0 },
        {
          revision: 2,
          side: 0,
          grade: 'blunder',
          chosen: { label: 'Explosion', chance: 0 },
          best: { label: 'Thunderbolt' },
        },
      ]);
      expect(review.players[0].cost).toBeGreaterThan(0.95);
      expect(partials.map(({ details }) => details.rounds.map(({ settled }) => settled))).toEqual([
        [false, false],
        [true, false],
      ]);
      expect(reviewBattle(steps, ignoreProgress)).toEqual(review);
    },
    SLOW,
  );

  it(
    'calls it a guess, not an error, when a choice of the best mix is beaten',
    () => {
      const start = begin('Zapdos, Thunderbolt, Drill Peck', 'Slowbro, Surf; Rhydon, Earthquake');
      const steps = stepsOf(start, move(0), { type: 'switch', to: 1 });
      const { decisions, details } = reviewBattle([...steps, giveUpStep(teams, steps.at(-1), 0)], ignoreProgress);
      expect(decisions.map(({ cost }) => cost)).toEqual([0, 0]);
      expect(details.gaveUp).toBe(0);
      expect(details.rounds[0].guess).toBeLessThan(0);
    },
    SLOW,
  );

  it(
    'blames nobody for what a hidden team kept from them',
    () => {
      const gradeOf = (hidden) => {
        const start = begin('Tauros, Body Slam, Blizzard', 'Hitmonlee, Counter', 'person', 1, hidden);
        return reviewBattle(stepsOf(start, move(0), move(0)), ignoreProgress).decisions[0].grade;
      };
      expect([gradeOf(false), gradeOf(true)]).toEqual(['blunder', null]);
    },
    SLOW,
  );

  it(
    'accounts for the whole result',
    async () => {
      const pair = [
        team(['Tauros', 'Body Slam', 'Blizzard'], ['Jynx', 'Psychic', 'Blizzard']),
        team(['Zapdos', 'Thunderbolt', 'Drill Peck'], ['Golem', 'Earthquake', 'Rock Slide']),
      ];
      const { winner, turns, review } = await playTeamBattle({
        levels: ['easy', 'normal'],
        seed: 1,
        teams: pair,
        review: true,
      });
      expect(review.chances).toHaveLength(turns);
      review.players.forEach(({ opening, luck, guesses, cost }, side) => {
        expect(opening + luck + guesses - cost + review.players[1 - side].cost).toBeCloseTo(Number(winner === side), 9);
      });
    },
    SLOW,
  );

  it(
    'tallies the dice at about the rates that it expects, and says how likely each surprise was',
    () => {
      const sums = Object.fromEntries(TALLIED.map((kind) => [kind, { count: 0, expected: 0 }]));
      const criticalChances = new Set();
      const pair = [0, 1].map(() => team(...Array(6).fill(['Tauros', 'Blizzard', 'Thunder'])).members);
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
    },
    SLOW,
  );
});

it('playTeamBattle names the argument that it cannot use', async () => {
  const legal = team(['Mew', 'Pound']);
  const play = (more) => playTeamBattle({ levels: ['easy', 'easy'], seed: 1, ...more });
  await expect(play({ teams: [legal] })).rejects.toThrow(/^teams/);
  await expect(play({ teams: [legal, team(['Mew', 'Spore'])] })).rejects.toThrow(/^teams\[1\].*Spore/);
  await expect(play({ teams: [team(), legal] })).rejects.toBeInstanceOf(RangeError);
  await expect(play({ review: 'yes' })).rejects.toThrow(/^review/);
});
