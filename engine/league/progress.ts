// Where a run stands, and what a battle does to it. It imports no simulator, so main may use it.
import { sum } from '../core/numbers.ts';
import type { Level } from '../pokemon/teams/model.ts';
import { ROAD, ROADS, type Stop } from './content/road.ts';
import type { Run } from './model.ts';

const SIXTH_GYM = ROAD.findIndex(({ id }) => id === 'saffron');
const LAST_FIVE = ROAD.length - 5;

export const isChampion = ({ stop }: Run): boolean => stop >= ROAD.length;

/** The next battle or, for a champion, the last. */
export const stopOf = ({ mode, stop }: Pick<Run, 'mode' | 'stop'>): Stop =>
  ROADS[mode][Math.min(stop, ROAD.length - 1)];

export const defeatsOf = ({ tries, stop }: Run): number => sum(tries) - stop;

export const badgesOf = ({ stop }: Run): string[] => ROAD.slice(0, stop).flatMap(({ badge }) => badge ?? []);

export function opponentLevel({ mode, stop }: Run): Exclude<Level, 'easy'> {
  if (mode === 'story') return stop < SIXTH_GYM ? 'normal' : 'hard';
  return stop < LAST_FIVE ? 'hard' : 'expert';
}

/** A draw is not a win. */
export function afterBattle(run: Run, isWon: boolean): Run {
  const tries = [...run.tries.slice(0, run.stop), (run.tries.at(run.stop) ?? 0) + 1];
  if (isWon) return { ...run, tries, stop: run.stop + 1, phase: 'won' };
  return { ...run, tries, phase: run.mode === 'ironman' ? 'over' : 'ready' };
}
