// The Expert of another commit, loaded from a checkout of it in which `npm ci` has been run.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { computerChoice } from '../../engine/pokemon/teams/computer/choose.ts';
import type { snapshotSeenBy } from '../../engine/pokemon/teams/computer/guess.ts';
import { UsageError } from './usage-error.ts';

export interface Checkout {
  folder: string;
  computerChoice: typeof computerChoice;
  snapshotSeenBy: typeof snapshotSeenBy;
}

const COMPUTER = 'engine/pokemon/teams/computer';

/** It is handed today's positions, so both commits must pin the same simulator. */
export async function loadCheckout(given: string): Promise<Checkout> {
  const folder = path.resolve(given);
  const lacking = [COMPUTER, 'node_modules'].find((part) => !existsSync(path.join(folder, part)));
  if (lacking) throw new UsageError(`${folder} has no ${lacking}. Give a checkout, and run npm ci in it.`);
  const [choose, guess] = await Promise.all(
    ['choose.ts', 'guess.ts'].map((file) => import(pathToFileURL(path.join(folder, COMPUTER, file)).href)),
  );
  return { folder, computerChoice: choose.computerChoice, snapshotSeenBy: guess.snapshotSeenBy };
}
