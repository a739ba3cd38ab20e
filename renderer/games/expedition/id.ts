import type { EXPEDITION as Stored } from '../../../engine/expedition/id.ts';

/** Screens take only types from the engine, so the id is repeated, and the compiler holds the two alike. */
export const EXPEDITION: typeof Stored = 'journey';
