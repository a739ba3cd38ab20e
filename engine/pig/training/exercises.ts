// The positions of the day. They depend on the date alone, so they are the same for everyone.
import { pick, seededDice, type Dice } from '../../core/dice.ts';
import { advise, type Advice } from '../coach.ts';
import { holdsAt } from '../levels.ts';
import type { PigAction, PigSettings, PigState, Standing } from '../model.ts';
import { standingOf } from '../rules.ts';
import type { Solution } from '../solver/solution.ts';
import type { Exercise } from '../types.ts';
import { view } from '../view.ts';
import type { ExerciseSet } from './model.ts';

export const TRAINING_SETTINGS: PigSettings = { dice: 1, goal: 100 };

const DIFFICULTIES: Exercise['difficulty'][] = ['easy', 'easy', 'medium', 'medium', 'hard'];
const HIGHEST_TURN_TOTAL = 40;

/**
 * Hard is where holding at 20 is wrong, and medium where it is right by a narrow margin.
 * Null for a position that is a toss-up, or too plain to be worth asking.
 */
function difficultyOf(standing: Standing, { best, winIfRoll, winIfHold }: Advice): Exercise['difficulty'] | null {
  const gap = Math.abs(winIfRoll - (winIfHold ?? 0));
  const fitsRuleOfThumb = standing.turnTotal >= holdsAt('normal', standing) === (best === 'hold');
  if (winIfHold === 1 || gap < 0.002) return null;
  if (!fitsRuleOfThumb) return gap < 0.02 ? 'hard' : null;
  if (gap < 0.01) return 'medium';
  return gap >= 0.02 && gap < 0.06 ? 'easy' : null;
}

function randomPosition(dice: Dice): PigState {
  const { goal } = TRAINING_SETTINGS;
  // No throw makes a score of 1.
  const score = (): number => dice.roll(goal - 2) + 1;
  const first = dice.roll(HIGHEST_TURN_TOTAL - 7) + 1;
  const face = dice.roll(5) + 1;
  const turnTotal = first + face;
  return {
    ...TRAINING_SETTINGS,
    players: [
      { name: 'You', player: 'person' },
      { name: 'Hamlet', player: 'perfect' },
    ],
    // The position comes from no match, so it is in no round.
    round: 0,
    mover: 0,
    scores: [score(), score()],
    turnTotal,
    last: { type: 'roll', side: 0, name: 'You', faces: [face], turnTotal },
  };
}

function find(solution: Solution, dice: Dice, difficulty: Exercise['difficulty'], best: PigAction['type']): Exercise {
  for (;;) {
    const state = randomPosition(dice);
    const standing = standingOf(state);
    const advice = advise(solution, standing);
    if (advice.best === best && difficultyOf(standing, advice) === difficulty)
      return { difficulty, view: view(state), advice };
  }
}

/** Five positions, the easiest first. Two or three of them are holds, in any order. */
export function exercisesFor(solution: Solution, { day, set }: ExerciseSet): Exercise[] {
  const dice = seededDice(day * 1000 + set);
  const answers: PigAction['type'][] = ['roll', 'roll', 'hold', 'hold', pick(dice, ['roll', 'hold'] as const)];
  return DIFFICULTIES.map((difficulty) => {
    const [best] = answers.splice(dice.roll(answers.length) - 1, 1);
    return find(solution, dice, difficulty, best);
  });
}
