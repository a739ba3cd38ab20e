import { listOf, plural } from '../core/words.ts';
import type { Milestone } from './growth.ts';
import type { Life } from './life.ts';
import { HOUR, TICK_MS } from './pace.ts';
import type { Pet, PetState } from './pet.ts';
import { run } from './run.ts';

const MINUTES_IN = { year: 365 * 24 * 60, day: 24 * 60, hour: 60, minute: 1 };

const DOING: Record<PetState, string> = {
  eating: 'munches happily',
  hungry: 'begs for food',
  playing: 'plays with the ball',
  bored: 'mopes about',
};

/** After the pet's name, or "I". */
export const MILESTONE_WORDS: Record<Milestone, string> = {
  youngster: 'grew into a youngster',
  'grown-up': 'grew up and came into flower',
  bow: 'learned to take a bow',
  twirl: 'learned to twirl',
  balance: 'learned to balance the ball',
  headstand: 'learned to do a headstand',
  juggle: 'learned to juggle',
};

/** Companion ticks in the largest unit and the one after it, as in "2 days 5 hours". */
export function describeTicks(ticks: number): string {
  let left = (ticks * TICK_MS.companion) / 60_000;
  const parts = Object.entries(MINUTES_IN).map(([unit, minutes]) => {
    const count = Math.floor(left / minutes);
    left -= count * minutes;
    return count > 0 ? plural(count, unit) : '';
  });
  const first = parts.findIndex(Boolean);
  return parts
    .slice(first, first + 2)
    .join(' ')
    .trim();
}

export function describeDoing({ state, toy }: Pet): string {
  return state === 'hungry' && toy ? 'wants food, not the toy' : DOING[state];
}

/** How long a Companion can be left, found by running it. */
export function describeOutlook({ pet, feeder }: Life): string {
  if (pet.state === 'hungry') return 'Feeding fills the feeder too';
  const fed = run(pet, Number.MAX_SAFE_INTEGER, feeder).findIndex((stretch) => stretch.pet.state === 'hungry');
  return `Hungry in about ${describeTicks(fed < HOUR ? fed + 1 : Math.round(fed / HOUR) * HOUR)}`;
}

export function describeAbsence({ absence, pet }: Life): string | null {
  if (!absence) return null;
  const { spells, milestones } = absence;
  const spent = listOf(spells.map(({ state, ticks }) => `${describeTicks(ticks)} ${state}`));
  if (milestones.length === 0) return `${pet.name} spent ${spent}.`;
  return `${pet.name} ${listOf(milestones.map((milestone) => MILESTONE_WORDS[milestone]))}! It spent ${spent}.`;
}
