import type { Worker } from 'node:worker_threads';
import { Refusal } from '../../engine/core/result.ts';
import type { Progress } from '../../engine/core/task.ts';
import { cancellation, newFlag, type Reply, type Request } from './messages.ts';

export interface Watch {
  signal?: AbortSignal;
  progress?: Progress<unknown>;
}

/** An idle worker gives its memory back after this long. */
const IDLE_MS = 3 * 60_000;

class WorkerDied extends Error {}

/** One worker thread, started when first needed and replaced when it dies, doing one request at a time. */
export class WorkerQueue {
  /** Set while this queue has work. */
  readonly busy = newFlag();
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly spawn: () => Worker,
    private readonly logError: (error: unknown) => void,
  ) {}

  run(request: Omit<Request, 'cancelled'>, watch: Watch): Promise<unknown> {
    this.count(1);
    const result = this.queue.then(() => this.attemptTwice(request, watch)).finally(() => this.count(-1));
    // The queue must not keep the last result alive.
    this.queue = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  private count(change: number): void {
    this.waiting += change;
    Atomics.store(this.busy, 0, this.waiting > 0 ? 1 : 0);
    clearTimeout(this.idleTimer);
    if (this.waiting > 0) return;
    this.idleTimer = setTimeout(() => {
      void this.worker?.terminate();
      this.worker = undefined;
    }, IDLE_MS).unref();
  }

  private async attemptTwice(request: Omit<Request, 'cancelled'>, watch: Watch): Promise<unknown> {
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        return await this.attempt({ ...request, cancelled: newFlag() }, watch);
      } catch (error) {
        if (!(error instanceof WorkerDied)) throw error;
      }
    }
    throw new Refusal('analysis-failed', 'The analysis stopped unexpectedly. Try again.');
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.on('error', this.logError).once('exit', () => {
      if (this.worker === worker) this.worker = undefined;
    });
    return worker;
  }

  private attempt(request: Request, { signal, progress }: Watch): Promise<unknown> {
    if (signal?.aborted) return Promise.reject(cancellation());
    const worker = (this.worker ??= this.start());
    const cancel = (): void => void Atomics.store(request.cancelled, 0, 1);
    return new Promise((resolve, reject) => {
      const hear = (reply: Reply): void => {
        if (reply.kind === 'progress') return progress?.(reply.share, reply.partial);
        worker.off('message', hear).off('exit', died).unref();
        signal?.removeEventListener('abort', cancel);
        if (reply.kind === 'done') resolve(reply.value);
        else if (reply.kind === 'failed') reject(reply.error);
        else reject(new Refusal(reply.problem.code, reply.problem.message, reply.problem.line));
      };
      const died = (): void => hear({ kind: 'failed', error: new WorkerDied() });
      signal?.addEventListener('abort', cancel);
      worker.on('message', hear).once('exit', died).ref();
      worker.postMessage(request);
    });
  }
}
