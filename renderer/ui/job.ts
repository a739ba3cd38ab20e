import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Problem, Result } from '../../engine/core/result.ts';
import type { InputOf, OutputOf } from '../../engine/core/task.ts';
import type { GameId, TypesOf } from '../../engine/games.ts';
import type { Urgency } from '../../preload/calls/analysis.ts';
import type { MatchAt } from '../../preload/calls/matches.ts';
import { call, listen } from './bridge.ts';
import { whileConnected } from './store.ts';

/**
 * A Task for slow work in main's workers, which reports progress and can be cancelled. It runs whenever `input` gives
 * something new, and stops at the next input or when the element goes. An input of undefined means that there is nothing to do.
 */
export class Job<Input, Output> {
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed' = 'idle';
  /** The answer for the present input, or while it runs the answer so far. */
  value?: Output;
  /** The last value of any input, for a screen that would otherwise flicker. */
  latest?: Output;
  share = 0;
  problem?: Problem;
  private readonly task: Task<[string | undefined, number], void>;
  private tries = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    input: () => Input | undefined,
    private readonly send: (input: Input, ticket: string) => Promise<Result<unknown>>,
  ) {
    this.task = new Task(host, {
      args: (): [string | undefined, number] => [JSON.stringify(input()), this.tries],
      task: (_args, { signal }) => this.run(input(), signal),
    });
    // Lit goes on updating an element that has left the page, which must not start work that nobody can then cancel.
    whileConnected(host, () => {
      this.task.autoRun = true;
      host.requestUpdate();
      return () => {
        this.task.autoRun = false;
        this.task.abort();
        this.tries++;
      };
    });
  }

  cancel(): void {
    this.task.abort();
    this.status = 'cancelled';
    this.host.requestUpdate();
  }

  retry(): void {
    this.tries++;
    this.host.requestUpdate();
  }

  private async run(input: Input | undefined, signal: AbortSignal): Promise<void> {
    this.value = undefined;
    this.problem = undefined;
    this.share = 0;
    this.status = input === undefined ? 'idle' : 'running';
    if (input === undefined) return;
    const ticket = crypto.randomUUID();
    signal.addEventListener('abort', () => void call('job.cancel', { ticket }));
    const stopListening = listen('progress', (notice) => {
      if (notice.ticket !== ticket || signal.aborted) return;
      this.share = notice.share;
      if (notice.partial !== undefined) this.latest = this.value = notice.partial as Output;
      this.host.requestUpdate();
    });
    const result = await this.send(input, ticket).finally(stopListening);
    if (signal.aborted) return;
    this.status = result.ok ? 'done' : 'failed';
    if (result.ok) this.latest = this.value = result.value as Output;
    else this.problem = result.error;
  }

  get error(): string {
    return this.problem?.message ?? '';
  }
}

type Jobs<Id extends GameId> = TypesOf<Id>['jobs'];

/** One of a game's own jobs. */
export function gameJob<Id extends GameId, Name extends keyof Jobs<Id> & string>(
  host: ReactiveControllerHost,
  [game, name]: [Id, Name],
  input: () => InputOf<Jobs<Id>[Name]> | undefined,
  urgency: Urgency = 'live',
): Job<InputOf<Jobs<Id>[Name]>, OutputOf<Jobs<Id>[Name]>> {
  return new Job(host, input, (asked, ticket) => call('game.job', { game, name, input: asked, ticket, urgency }));
}

/** The game's advice for a position. Asking marks the match as coached. */
export function hintJob<Hint>(host: ReactiveControllerHost, at: () => MatchAt | undefined): Job<MatchAt, Hint> {
  return new Job(host, at, (asked, ticket) => call('match.hint', { ...asked, ticket }));
}
