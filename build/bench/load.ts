import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { RunningApp } from './running-app.ts';

/** Linux counts a process's time in hundredths of a second. */
const CLOCK_TICK_MS = 10;

function cpuMs({ pids }: RunningApp): number {
  const ticks = pids().map((pid) => {
    const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
    return Number(user) + Number(system);
  });
  return ticks.reduce((sum, count) => sum + count) * CLOCK_TICK_MS;
}

/** The CPU time of all the app's processes over wall time, in per cent of one core. */
export async function settledLoad(app: RunningApp, settleMs: number, watchMs: number): Promise<number> {
  await setTimeout(settleMs);
  const cpuBefore = cpuMs(app);
  const before = performance.now();
  await setTimeout(watchMs);
  return (100 * (cpuMs(app) - cpuBefore)) / (performance.now() - before);
}
