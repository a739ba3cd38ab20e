import { describe, expect, it } from 'vitest';
import { playOut } from '../../core/testing.ts';
import { pig } from '../game.ts';
import { holdsAt } from '../levels.ts';
import type { PigState } from '../model.ts';
import { standingOf } from '../rules.ts';
import { Solution } from '../solver/solution.ts';
import { computerMove, optionsFor } from '../testing.ts';
import { diagnose } from './diagnosis.ts';
import { exercisesFor, TRAINING_SETTINGS } from './exercises.ts';
import { EXERCISES_A_DAY, type PlayedChoice } from './model.ts';

const solution = new Solution(TRAINING_SETTINGS);

describe("the day's positions", () => {
  const days = Array.from({ length: 40 }, (_day, index) => exercisesFor(solution, { day: 20_800 + index, set: 0 }));

  it('depend on the day alone, and differ from day to day and from the extra ones', () => {
    expect(exercisesFor(new Solution(TRAINING_SETTINGS), { day: 20_800, set: 0 })).toEqual(days[0]);
    const sets = [...days, exercisesFor(solution, { day: 20_800, set: 1 })];
    expect(new Set(sets.map((set) => JSON.stringify(set))).size).toBe(sets.length);
  });

  it('are balanced between Roll and Hold, in no fixed order', () => {
    const holds = days.map((day) => day.map(({ advice }) => advice.best === 'hold'));
    expect(new Set(holds.map((day) => day.filter(Boolean).length))).toEqual(new Set([2, 3]));
    for (let index = 0; index < EXERCISES_A_DAY; index++) expect(new Set(holds.map((day) => day[index])).size).toBe(2);
  });

  it('grow harder, up to one at which holding at 20 is wrong', () => {
    for (const day of days) {
      expect(day.map(({ difficulty }) => difficulty)).toEqual(['easy', 'easy', 'medium', 'medium', 'hard']);
      const byRule = day.map(({ view }) => (view.turnTotal >= holdsAt('normal', standingOf(view)) ? 'hold' : 'roll'));
      expect(day.map(({ advice }, index) => advice.best === byRule[index])).toEqual([true, true, true, true, false]);
    }
  });
});

describe('the diagnosis', () => {
  /** Twenty matches of a player who holds `shift` later than best play, except where that goes for the goal. */
  function scripted(shift: (state: PigState) => number, holdsAtAll = Infinity) {
    const choices: PlayedChoice[] = [];
    const choose = (state: PigState) => {
      const { mover, scores, turnTotal, goal } = state;
      if (mover === 1 || turnTotal === 0) return computerMove(state);
      const turn = solution.turn(standingOf(state));
      const target = scores[0] + turn.nextHold() >= goal ? holdsAtAll : turn.nextHold() + shift(state);
      const held = turnTotal >= Math.min(target, goal - scores[0]);
      choices.push({ score: scores[0], opponent: scores[1], turnTotal, held });
      return { type: held ? 'hold' : 'roll' } as const;
    };
    for (let seed = 0; seed < 20; seed++) playOut(pig, optionsFor('person', 'normal'), seed, choose);
    return choices;
  }
  const lead = ({ scores }: PigState) => scores[0] - scores[1];

  it.each([
    ['Whatever the score, you hold about 8 points too early.', () => -8],
    ['Whatever the score, you hold about 10 points too late.', () => 10],
    ['When you are behind, you hold about 6 points too early.', (state: PigState) => (lead(state) <= -10 ? -6 : 0)],
    ['When you are ahead, you hold about 9 points too late.', (state: PigState) => (lead(state) >= 10 ? 9 : 0)],
  ])('says: %s', (sentence, shift) => {
    expect(diagnose(solution, scripted(shift))).toContain(sentence);
  });

  it('calls a habit general even if the player was hardly ever ahead', () => {
    const choices = scripted(() => -8).filter(({ score, opponent }) => score - opponent < 10);
    expect(diagnose(solution, choices)).toContain('Whatever the score, you hold about 8 points too early.');
  });

  it('tells someone who stops short of the goal to go for it', () => {
    expect(
      diagnose(
        solution,
        scripted(() => 0, 15),
      ),
    ).toContain('Roll on until you can win.');
  });

  it('finds nothing to mend in perfect play, and says nothing on little evidence', () => {
    const perfect = scripted(() => 0).map((choice) => ({
      ...choice,
      held: solution.turn({ score: choice.score, opponents: [choice.opponent] }).shouldHold(choice.turnTotal),
    }));
    expect(diagnose(solution, perfect)).toContain('You hold at just the right time.');
    expect(diagnose(solution, scripted(() => -8).slice(0, 10))).toBeNull();
  });
});
