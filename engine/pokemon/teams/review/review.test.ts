import { describe, expect, it } from 'vitest';
import { giveUpStep } from '../../../core/match.ts';
import { ignoreProgress } from '../../../core/task.ts';
import { playTeamBattle } from '../api.ts';
import { teams } from '../game.ts';
import { begin, evenGuess, move, play, switchTo } from '../testing.ts';
import { BUDGETS } from './judge.ts';
import { reviewBattle } from './review.ts';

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
      const steps = stepsOf(evenGuess(), switchTo(1), move(1));
      const { decisions, details } = reviewBattle([...steps, giveUpStep(teams, steps.at(-1), 0)], ignoreProgress);
      expect(decisions.map(({ cost }) => cost)).toEqual([0, 0]);
      expect(details.gaveUp).toBe(0);
      expect(details.rounds[0].guess).toBeCloseTo(-0.5, 1);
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
});

it('playTeamBattle names the argument that it cannot use', async () => {
  const legal = team(['Mew', 'Pound']);
  const play = (more) => playTeamBattle({ levels: ['easy', 'easy'], seed: 1, ...more });
  await expect(play({ teams: [legal] })).rejects.toThrow(/^teams/);
  await expect(play({ teams: [legal, team(['Mew', 'Spore'])] })).rejects.toThrow(/^teams\[1\].*Spore/);
  await expect(play({ teams: [team(), legal] })).rejects.toBeInstanceOf(RangeError);
  await expect(play({ review: 'yes' })).rejects.toThrow(/^review/);
});
