// Days are the player's own calendar days, counted from 1970.
import { z } from 'zod';

export const DAY_MS = 86_400_000;

/** Minutes ahead of UTC. The screen gives it, because its clock follows a change of time zone at once. */
export const utcOffsetSchema = z.int().min(-840).max(840);

export interface Moment {
  at: number;
  utcOffset: number;
}

export const dayOf = ({ at, utcOffset }: Moment): number => Math.floor((at + utcOffset * 60_000) / DAY_MS);

/** A day, and the time and place at which something was done for it. */
export interface DayKept extends Moment {
  day: number;
}

/** A trip can skip a date, so a day was missed only if it was missed in the old time zone too. */
function follows(before: DayKept, after: DayKept): boolean {
  return Math.min(after.day, dayOf({ at: after.at, utcOffset: before.utcOffset })) <= before.day + 1;
}

/** A trip west can put the date back by a day. Anything later was done while the clock was wrong. */
export const hasCome = (day: number, today: number): boolean => day <= today + 1;

/** How many days in a row were kept, up to today or yesterday. */
export function streakOf(kept: DayKept[], now: Moment): number {
  const past = kept.filter(({ day }) => hasCome(day, dayOf(now)));
  const days = [...new Map(past.map((one) => [one.day, one])).values()].sort((a, b) => a.day - b.day);
  const chain = [...days, { ...now, day: dayOf(now) }];
  const first = chain.findLastIndex((one, index) => index === 0 || !follows(chain[index - 1], one));
  return days.length - first;
}
