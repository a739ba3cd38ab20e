import { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { WorkerQueue } from './worker-queue.ts';
import type { Request } from './messages.ts';

/** A worker that obeys its input: echo it, die while `deaths` lasts, or spin until cancelled. */
const SCRIPT = `
  const { parentPort, workerData } = require('node:worker_threads');
  parentPort.on('message', ({ input, cancelled }) => {
    if (workerData.dies) throw new Error('Out of memory');
    if (input !== 'spin') return parentPort.postMessage({ kind: 'done', value: input });
    parentPort.postMessage({ kind: 'progress', share: 0.5 });
    while (Atomics.load(cancelled, 0) === 0);
    parentPort.postMessage({ kind: 'refused', problem: { code: 'cancelled', message: 'Cancelled' } });
  });`;

function queueWith(deaths: number) {
  const workers: Worker[] = [];
  const logged: unknown[] = [];
  const spawn = () =>
    workers[workers.push(new Worker(SCRIPT, { eval: true, workerData: { dies: workers.length < deaths } })) - 1];
  const queue = new WorkerQueue(spawn, (error) => logged.push(error));
  onTestFinished(() => workers.forEach((worker) => void worker.terminate()));
  const run = (input: string, watch = {}) => queue.run({ name: 'job', input } as unknown as Request, watch);
  return { run, workers, logged };
}

it('replaces a worker that dies, and finishes its work', async () => {
  const { run, logged } = queueWith(1);
  expect(await Promise.all([run('a'), run('b')])).toEqual(['a', 'b']);
  expect(logged).toHaveLength(1);
});

it('gives up on work that kills two workers, and goes on with the next', async () => {
  const { run } = queueWith(2);
  await expect(run('a')).rejects.toThrow('stopped unexpectedly');
  expect(await run('b')).toBe('b');
});

it('cancels running and waiting work without losing the worker', async () => {
  const { run, workers } = queueWith(0);
  const controller = new AbortController();
  const watch = { signal: controller.signal, progress: () => controller.abort() };
  const results = await Promise.allSettled([run('spin', watch), run('spin', watch), run('after')]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect(workers).toHaveLength(1);
});
