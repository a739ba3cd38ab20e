import { Worker } from 'node:worker_threads';
import type { Urgency } from '../../preload/calls/analysis.ts';
import { WorkerQueue, type Watch } from './worker-queue.ts';
import type { WorkInput, WorkName, WorkOutput } from './work.ts';

/** Heavy rules have a queue of their own, so that no search can delay a person's move. */
export type QueueName = Urgency | 'rules';

export interface Analyst {
  run<Name extends WorkName>(
    queue: QueueName,
    name: Name,
    input: WorkInput<Name>,
    watch?: Watch,
  ): Promise<WorkOutput<Name>>;
}

export function workerAnalyst(script: string, logError: (error: unknown) => void): Analyst {
  const newQueue = (name: QueueName): WorkerQueue =>
    new WorkerQueue(() => new Worker(script, { workerData: name }), logError);
  const queues: Record<QueueName, WorkerQueue> = {
    live: newQueue('live'),
    background: newQueue('background'),
    rules: newQueue('rules'),
  };
  return {
    run<Name extends WorkName>(queue: QueueName, name: Name, input: WorkInput<Name>, watch: Watch = {}) {
      const liveIsBusy = queue === 'background' ? queues.live.busy : undefined;
      return queues[queue].run({ name, input, liveIsBusy }, watch) as Promise<WorkOutput<Name>>;
    },
  };
}
