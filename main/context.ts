import { randomInt } from 'node:crypto';
import { seededDice } from '../engine/core/dice.ts';
import type { Analyst } from './analysis/analyst.ts';
import type { Desktop } from './desktop.ts';
import type { DataFolder } from './storage/data-folder.ts';
import type { Trash } from './storage/trash.ts';

/** What main's features are built from. Each picks what it uses. */
export interface Context {
  desktop: Desktop;
  data: DataFolder;
  trash: Trash;
  analyst: Analyst;
  /** Milliseconds since 1970. */
  now(): number;
  newSeed(): number;
  /** Aborted when the services stop: on quitting, and before a backup is restored. */
  stopping: AbortSignal;
}

/** Random seeds, or given a number to start from, the same ones in every run. */
export function seedsFrom(first: string): () => number {
  if (!/^\d{1,15}$/.test(first)) return () => randomInt(2 ** 32);
  const dice = seededDice(Number(first));
  return () => Math.floor(dice.fraction() * 2 ** 32);
}
