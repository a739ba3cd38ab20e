import { describe, expect, it } from 'vitest';
import { reviewMatch } from '../core/review.ts';
import { ignoreProgress } from '../core/task.ts';
import { playOut, scriptedDice } from '../core/testing.ts';
import { analysis } from './analysis.ts';
import type { Advice } from './coach.ts';
import { pig } from './game.ts';
import type { PigAction, PigState } from './model.ts';
import { act, winnerOf } from './rules.ts';
import { computerMove as computer, optionsFor, position } from './testing.ts';

describe('the judge', () => {
  it.each([1, 2, 3])(
    'values a choice as the mean of what can follow, and Perfect loses nothing, with %i dice',
    async (dice) => {
      const states = playOut(pig, optionsFor('perfect', 'perfect', dice, 60), dice, computer).map(({ state }) => state);
      const judge = (await analysis.judge!(states[0], ignoreProgress))!;
      const chance = (state: PigState) =>
        pig.outcome(state) ? 1 - winnerOf(state)! : (judge.chance(state, ignoreProgress) as number);
      const throws = Array.from({ length: 6 ** dice }, (_faces, index) =>
        [...index.toString(6).padStart(dice, '0')].map((digit) => Number(digit) + 1),
      );
      const meanAfter = (state: PigState, action: PigAction) =>
        throws.reduce((sum, faces) => sum + chance(act(state, action, scriptedDice(faces)).state), 0) / throws.length;

      for (const state of states.slice(0, -1)) {
        const choices = judge.decision!(state, ignoreProgress)?.choices ?? [];
        expect(choices.map(({ label }) => label)).toEqual(state.turnTotal === 0 ? [] : ['Roll', 'Hold']);
        expect(meanAfter(state, computer(state))).toBeCloseTo(chance(state), 10);
        for (const choice of choices) {
          expect(meanAfter(state, choice.action)).toBeCloseTo(choice.chance, 10);
          if (choice.action.type === computer(state).type) expect(choice.chance).toBe(chance(state));
        }
      }
    },
  );
});

describe('the coach', () => {
  it.each([
    [0, 0, 0, 'roll', 'keep rolling to 21'],
    [90, 90, 2, 'roll', 'need only 8 more'],
    [90, 90, 2, 'roll', 'keep rolling until you can win'],
    [0, 0, 5, 'roll', 'only 5 points to lose'],
    [0, 0, 30, 'hold', '30 points ahead'],
    [20, 45, 30, 'hold', 'would take all 30 points'],
    [41, 49, 27, 'roll', 'toss-up'],
    [0, 90, 40, 'roll', 'opponent needs only 10'],
    [0, 50, 12, 'roll', '38 points behind'],
    [40, 10, 8, 'roll', '30 points ahead'],
    [70, 80, 24, 'roll', 'only 6 more'],
    [50, 10, 19, 'hold', '59 points ahead'],
    [60, 10, 20, 'hold', 'only 20 to make'],
    [95, 99, 5, 'hold', 'wins the game'],
  ])('at %i against %i with %i in hand says %s: %s', (score, opponent, turnTotal, best, why) => {
    const standing = pig.view(position({ mover: 1, scores: [opponent, score], turnTotal })).standing!;
    const advice = analysis.jobs.advice.run(standing, ignoreProgress) as Advice;
    expect(advice.best).toBe(best);
    expect(`${advice.instead}. ${advice.reason}`).toContain(why);
    expect(advice.winIfHold === null).toBe(turnTotal === 0);
  });

  it('has no one sentence for most rolls', () => {
    const reasons = [1, 2, 3, 4, 5, 6, 7, 8]
      .flatMap((seed) => playOut(pig, optionsFor('normal', 'normal'), seed))
      .flatMap(({ state }) => (state.turnTotal > 0 ? (pig.view(state).standing ?? []) : []))
      .map((standing) => analysis.jobs.advice.run(standing, ignoreProgress) as Advice)
      .flatMap(({ best, reason }) => (best === 'roll' ? reason.replace(/[\d.]+/g, 'N') : []));
    const commonest = Math.max(...reasons.map((reason) => reasons.filter((other) => other === reason).length));
    expect(commonest / reasons.length).toBeLessThan(0.4);
  });

  it('says that it estimates with more than two players', () => {
    const advice = (opponents: number[]) =>
      analysis.jobs.advice.run({ dice: 1, goal: 100, score: 0, opponents, turnTotal: 0 }, ignoreProgress) as Advice;
    expect([advice([0]).exact, advice([0, 0, 0]).exact]).toEqual([true, false]);
    expect(advice([0, 0, 0]).winIfRoll).toBeCloseTo(0.28, 1);
  });

  it('speaks of the costliest choice of a finished turn, or else of the last', () => {
    const judged = (...totals: number[]) =>
      analysis.jobs.turnVerdict.run(
        totals.map((turnTotal, index) => ({
          standing: { dice: 1, goal: 100, score: 0, opponents: [0], turnTotal },
          held: index === totals.length - 1,
        })),
        ignoreProgress,
      );
    expect(judged(12, 18, 22)).toMatchObject({ held: true, standing: { turnTotal: 22 }, cost: 0 });
    expect(judged(18, 24, 30, 35)).toMatchObject({ held: false, standing: { turnTotal: 30 } });
  });

  it('gives each error in a review its reason', async () => {
    const steps = playOut(pig, optionsFor('easy', 'easy'), 1);
    const judge = (await analysis.judge!(steps[0].state, ignoreProgress))!;
    const errors = reviewMatch(pig, judge, steps, ignoreProgress).decisions.filter(({ grade }) => grade);
    expect(errors.length).toBeGreaterThan(0);
    for (const { reason } of errors) expect(reason).toMatch(/^[A-Z].*\d.*\.$/);
  });

  it('maps the first hold by both scores', async () => {
    const map = await analysis.jobs.strategyMap.run({ dice: 1, goal: 100 }, ignoreProgress);
    expect([map.length, map[0][0], map[41][49], map[0][99], map[99][0]]).toEqual([100, 21, 22, 100, 2]);
  });
});
