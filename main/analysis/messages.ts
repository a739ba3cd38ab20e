import { Refusal, type Problem } from '../../engine/core/result.ts';
import type { WorkInput, WorkName } from './work.ts';

/** Shared memory, because a busy worker reads no messages. Each flag is 0 or 1. */
export interface Flags {
  cancelled: Int32Array;
  /** Present on background work, which waits while it is set. */
  liveIsBusy?: Int32Array;
}

export interface Request extends Flags {
  name: WorkName;
  input: WorkInput<WorkName>;
}

export type Reply =
  | { kind: 'progress'; share: number; partial?: unknown }
  | { kind: 'done'; value: unknown }
  | { kind: 'refused'; problem: Problem }
  | { kind: 'failed'; error: unknown };

export const newFlag = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));
export const cancellation = (): Refusal => new Refusal('cancelled', 'The work was cancelled.');
