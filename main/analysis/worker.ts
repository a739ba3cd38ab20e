import os from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../engine/core/result.ts';
import type { Progress } from '../../engine/core/task.ts';
import type { QueueName } from './analyst.ts';
import { cancellation, type Flags, type Reply, type Request } from './messages.ts';
import { perform } from './work.ts';

const REPORT_EVERY_MS = 80;

// Solving gives way to painting. Only on Linux does a priority belong to the thread rather than the whole process.
if (process.platform === 'linux' && (workerData as QueueName) !== 'rules')
  os.setPriority(Math.max(os.getPriority(), 10));

const reply = (message: Reply): void => parentPort?.postMessage(message);

function reporter({ cancelled, liveIsBusy }: Flags): Progress<unknown> {
  let reportedAt = 0;
  let latest: unknown;
  return (share, partial) => {
    const isCancelled = (): boolean => Atomics.load(cancelled, 0) === 1;
    while (liveIsBusy && Atomics.load(liveIsBusy, 0) === 1 && !isCancelled()) Atomics.wait(liveIsBusy, 0, 1, 20);
    if (isCancelled()) throw cancellation();
    latest = partial ?? latest;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    reply({ kind: 'progress', share, partial: latest });
    latest = undefined;
  };
}

parentPort?.on('message', async (request: Request) => {
  try {
    reply({ kind: 'done', value: await perform(request.name, request.input, reporter(request)) });
  } catch (error) {
    reply(error instanceof Refusal ? { kind: 'refused', problem: error.problem } : { kind: 'failed', error });
  }
});
