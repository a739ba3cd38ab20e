// Home uses this, so it stays small.
import { recall, remember } from '../../../ui/settings.ts';

const KEY = 'teams.endgame';
const DAY_MS = 86_400_000;

/** Days since 1970, by the player's own clock. */
export const today = (): number => Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / DAY_MS);

const lastAnswer = (): { day: number; isRight: boolean } => recall(KEY, { day: 0, isRight: false });

/** Only a day's first answer counts. */
export function noteAnswer(day: number, isRight: boolean): void {
  if (lastAnswer().day !== day) remember(KEY, { day, isRight });
}

export function endgameStatus(): string {
  const { day, isRight } = lastAnswer();
  if (day !== today()) return 'Find the best move';
  return `${isRight ? 'Solved' : 'Missed'}. A new one comes tomorrow.`;
}
