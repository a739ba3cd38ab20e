import { plural } from '../core/words.ts';
import { TICK_MS, type Life } from './life.ts';
import { rowOf } from './machine.ts';
import type { Pet } from './pet.ts';
import { spaceOf } from './space.ts';

const MINUTES_IN = { year: 365 * 24 * 60, day: 24 * 60, hour: 60, minute: 1 };

/** The largest unit and the one after it, as in "2 days 5 hours". */
function describeSpan(ms: number): string {
  let left = Math.floor(ms / 60_000);
  const parts = Object.entries(MINUTES_IN).map(([unit, minutes]) => {
    const count = Math.floor(left / minutes);
    left -= count * minutes;
    return count > 0 ? plural(count, unit) : '';
  });
  const first = parts.findIndex(Boolean);
  return first < 0 ? 'under a minute' : `${parts[first]} ${parts[first + 1] ?? ''}`.trim();
}

export function describeDoing(pet: Pet): string {
  return rowOf(pet.state).doing(spaceOf(pet));
}

export function describeAbsence({ absence, pet, pace }: Life): string | null {
  if (!absence) return null;
  const spells = absence.spells.map(({ state, ticks }) => `${state} for ${describeSpan(ticks * TICK_MS[pace])}`);
  const [before, now] = [absence.nutritionBefore, pet.nutrition];
  const nutrition = before === now ? `stayed at ${now}` : `${now > before ? 'rose' : 'fell'} from ${before} to ${now}`;
  return `${pet.name} was ${spells.join(', then ')}. Nutrition ${nutrition}.`;
}
