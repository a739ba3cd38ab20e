// The computer levels that need no solver.
import type { Standing } from './model.ts';

/** The turn total at which one more throw gains as much as it stands to lose, by the number of dice. */
const BREAK_EVEN = [20, 19, 17, 15, 14, 13];

/** With several dice, plain break-even is hardly different from Easy, so Normal also watches the leader. */
function normalTarget({ dice, goal, score, opponents }: Standing): number {
  if (dice === 1) return BREAK_EVEN[0];
  const leader = Math.max(...opponents);
  const isLastChance = goal - leader <= 4 * dice && goal - score <= 12 * dice;
  return isLastChance ? Infinity : BREAK_EVEN[dice - 1] + Math.round((leader - score) / 8);
}

/** The turn total at which a level holds. Each holds as soon as that wins. */
export function holdsAt(level: 'easy' | 'normal', standing: Standing): number {
  return Math.max(1, Math.min(level === 'easy' ? 10 : normalTarget(standing), standing.goal - standing.score));
}
