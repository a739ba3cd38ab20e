import { randomInt } from 'node:crypto';
import type { Analyst } from './analysis/analyst.ts';
import type { Desktop } from './desktop.ts';
import type { DataFolder } from './storage/data-folder.ts';

/** What every feature of main is built from. */
export interface Context {
  desktop: Desktop;
  data: DataFolder;
  analyst: Analyst;
  /** Milliseconds since 1970. */
  now(): number;
  newSeed(): number;
  /** Aborted when the services stop: on quitting, and before a backup is restored. */
  stopping: AbortSignal;
}

export function randomSeed(): number {
  return randomInt(2 ** 32);
}
