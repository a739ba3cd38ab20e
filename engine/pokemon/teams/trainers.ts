import type { Pair } from '../../core/sides.ts';
import type { Trainer } from './model.ts';

/** The name that a battle's two trainers are stored under. */
export const TRAINERS = 'camps';

export const trainersIn = (state: { [TRAINERS]: Pair<Trainer> }): Pair<Trainer> => state[TRAINERS];
