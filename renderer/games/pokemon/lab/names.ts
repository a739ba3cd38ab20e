import type { LAB_NAMES as InEngine } from '../../../../engine/pokemon/teams/lab/model.ts';

/** Screens take only types from the engine, so the names are repeated, and the compiler holds the two alike. */
export const LAB_NAMES: typeof InEngine = ['Red', 'Blue'];
