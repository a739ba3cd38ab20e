// Home uses this, so it stays small.
import { localDay } from '../../../ui/local-day.ts';
import { recall, remember } from '../../../ui/settings.ts';

const KEY = 'teams.endgame';

const lastAnswer = (): { day: number; isRight: boolean } => recall(KEY, { day: 0, isRight: false });

/** Only a day's first answer counts. */
export function noteAnswer(day: number, isRight: boolean): void {
  if (lastAnswer().day !== day) remember(KEY, { day, isRight });
}

export function endgameStatus(): string {
  const { day, isRight } = lastAnswer();
  if (day !== localDay()) return 'Find the best move';
  return `${isRight ? 'Solved' : 'Missed'}. A new one comes tomorrow.`;
}
