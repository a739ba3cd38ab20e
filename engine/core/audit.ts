// Tells whether a stored step is what the rules would have made of the one before it.
import type { Game, Rules } from './game.ts';
import { checkAction, giveUpStep, nextStep, outcomeAt, sameAction, type Step } from './match.ts';
import { Refusal } from './result.ts';

/** Through JSON, which drops what is undefined as storing does. */
const seen = (game: Game, { state, events, gaveUp }: Step): unknown =>
  JSON.parse(JSON.stringify([game.view(state), game.summary(state), events, gaveUp]));

/** Whether a player could tell the two steps apart. */
export function looksTheSame(game: Game, a: Step, b: Step): boolean {
  return sameAction(seen(game, a), seen(game, b));
}

/** Why `step` cannot follow `before`; null if it can. */
export function faultOf(game: Game, rules: Rules, before: Step, step: Step): string | null {
  if (outcomeAt(game, before)) return 'comes after the end of the match';
  const seat = step.gaveUp ?? step.left;
  if (seat === undefined && !checkAction(game, before, step.action).ok) return 'is a move that the rules do not allow';
  try {
    const played = seat === undefined ? nextStep(rules, before, step.action) : giveUpStep(game, before, seat);
    return looksTheSame(game, played, step) ? null : 'is not what its move and its dice would give';
  } catch (error) {
    if (error instanceof Refusal) return `cannot be played (${error.message})`;
    throw error;
  }
}
