// When a mistake comes back.
import { createEmptyCard, fsrs, Rating, type Card } from 'ts-fsrs';
import { DAY_MS } from '../players/days.ts';

export interface Attempt {
  day: number;
  isRight: boolean;
}

/** Right answers in a row. */
const SOLVED_AFTER = 3;

/** Null once it is solved. There must be an attempt. */
export function dueDay(attempts: Attempt[]): number | null {
  const sinceWrong = attempts.length - 1 - attempts.findLastIndex(({ isRight }) => !isRight);
  if (sinceWrong >= SOLVED_AFTER) return null;
  const last = attempts[attempts.length - 1];
  if (!last.isRight) return last.day + 1;
  const scheduler = fsrs({ enable_short_term: false });
  const { scheduled_days } = attempts.reduce<Card>(
    (card, { day, isRight }) => scheduler.next(card, day * DAY_MS, isRight ? Rating.Good : Rating.Again).card,
    createEmptyCard(attempts[0].day * DAY_MS),
  );
  return last.day + scheduled_days;
}
