// Finds the habit that costs a player most.
import { sumBy } from '../../core/numbers.ts';
import type { Solution } from '../solver/solution.ts';
import type { PlayedChoice } from './model.ts';

const FEWEST_CHOICES = 30;
/** One slip is not a habit. */
const FEWEST_ERRORS = 3;
/** A mean cost for each choice that is too small to mend. */
const NEGLIGIBLE = 0.0001;

const SITUATIONS = {
  behind: 'When you are behind',
  level: 'When the scores are close',
  ahead: 'When you are ahead',
};

interface Weighed {
  /** `finish` is where best play goes for the goal without holding. */
  situation: keyof typeof SITUATIONS | 'finish';
  held: boolean;
  /** The turn total, less the one at which best play first holds. */
  past: number;
  cost: number;
}

function weigh(solution: Solution, { score, opponent, turnTotal, held }: PlayedChoice): Weighed {
  const turn = solution.turn({ score, opponents: [opponent] });
  const target = turn.nextHold();
  const margin = solution.goal / 10;
  const lead = score - opponent;
  const race = lead >= margin ? 'ahead' : lead <= -margin ? 'behind' : 'level';
  return {
    situation: score + target >= solution.goal ? 'finish' : race,
    held,
    past: turnTotal - target,
    cost: turn.ifBest(turnTotal) - (held ? turn.ifHold(turnTotal) : turn.ifRoll(turnTotal)),
  };
}

const costOf = (choices: Weighed[]): number => sumBy(choices, ({ cost }) => cost);

/** How much later than best play the player holds: the middle one of the shifts that explain most of their choices. */
function shiftOf(choices: Weighed[]): number {
  const pasts = choices.map(({ past }) => past);
  const lowest = Math.min(...pasts);
  const shifts = Array.from({ length: Math.max(...pasts) - lowest + 2 }, (_shift, index) => lowest + index);
  const fits = shifts.map((shift) => choices.filter(({ past, held }) => past >= shift === held).length);
  const best = shifts.filter((_shift, index) => fits[index] === Math.max(...fits));
  return best[Math.floor(best.length / 2)];
}

function describeHabit(choices: Weighed[], held: boolean): string {
  const size = shiftOf(choices) * (held ? -1 : 1);
  const when = held ? 'early' : 'late';
  return size >= 2 ? `you hold about ${size} points too ${when}` : `you sometimes hold too ${when}`;
}

export function diagnose(solution: Solution, played: PlayedChoice[]): string | null {
  if (played.length < FEWEST_CHOICES) return null;
  const choices = played.map((choice) => weigh(solution, choice));
  const habits = (['behind', 'level', 'ahead', 'finish'] as const)
    .flatMap((situation) => {
      const met = choices.filter((choice) => choice.situation === situation);
      return [true, false].map((held) => {
        const errors = met.filter((choice) => choice.held === held && choice.cost > 0);
        return { situation, held, met, cost: errors.length < FEWEST_ERRORS ? 0 : costOf(errors) };
      });
    })
    .filter(({ cost }) => cost > NEGLIGIBLE * choices.length)
    .sort((a, b) => b.cost - a.cost);
  if (habits.length === 0) return 'You hold at just the right time. Keep it up!';

  const [{ situation, held, met }] = habits;
  const everywhere = habits.filter((habit) => habit.held === held && habit.situation !== 'finish');
  const advice = held ? 'Roll on for longer.' : 'Bank sooner.';
  // A situation that was seldom met says nothing against a habit that shows in the others.
  const exceptions = choices.filter(
    ({ situation }) => situation !== 'finish' && !everywhere.some((habit) => habit.situation === situation),
  );
  if (everywhere.length > 1 && exceptions.length < FEWEST_CHOICES)
    return `Whatever the score, ${describeHabit(
      everywhere.flatMap(({ met }) => met),
      held,
    )}. ${advice}`;
  if (situation !== 'finish') return `${SITUATIONS[situation]}, ${describeHabit(met, held)}. ${advice}`;
  return held
    ? 'When anyone is near the goal, you hold too early. Roll on until you can win.'
    : 'You roll on when holding would win. Hold as soon as you reach the goal.';
}
