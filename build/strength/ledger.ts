// Keeps each result as it comes, so that a measurement that takes hours can be stopped and taken up again.
import { hash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { BUDGET } from '../../engine/pokemon/teams/computer/expert.ts';
import { BUDGETS } from '../../engine/pokemon/teams/review/judge.ts';
import weights from '../../engine/pokemon/teams/search/weights.json';

const settings = hash('sha256', JSON.stringify([weights, BUDGET, BUDGETS])).slice(0, 8);

/** New weights or budgets start a new file. After any other change to the players, delete it. */
export const LEDGER: string = path.join(tmpdir(), `dicehall-strength-${settings}.jsonl`);

export async function remembered<Result>(key: string, work: () => Result | Promise<Result>): Promise<Result> {
  const lines = readFileSync(LEDGER, { encoding: 'utf8', flag: 'a+' }).split('\n');
  const known = lines.find((line) => line.startsWith(`[${JSON.stringify(key)},`));
  if (known) return JSON.parse(known)[1];
  const result = await work();
  appendFileSync(LEDGER, `${JSON.stringify([key, result])}\n`);
  return result;
}
