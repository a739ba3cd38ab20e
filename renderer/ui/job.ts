import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Result } from '../../engine/core/result.ts';
import type { InputOf, OutputOf } from '../../engine/core/task.ts';
import type { GameId, TypesOf } from '../../engine/games.ts';
import type { Urgency } from '../../preload/calls/analysis.ts';
import type { MatchAt } from '../../preload/calls/matches.ts';
import { call, listen } from './bridge.ts';

/**
 * Slow work in the analysis worker, for an element. It runs whenever `input` gives something new, and is
 * cancelled by the next input or when the element goes. An input of undefined means that there is nothing to do.
 */
export class Job<Input, Output> implements ReactiveController {
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed' = 'idle';
  /** The answer for the present input, or while it runs the answer so far. */
  value?: Output;
  /** The last value of any input, for a screen that would otherwise flicker. */
  latest?: Output;
  share = 0;
  error = '';
  private key?: string;
  private ticket?: string;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly input: () => Input | undefined,
    private readonly send: (input: Input, ticket: string) => Promise<Result<unknown>>,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const input = this.input();
    const key = JSON.stringify(input);
    if (key === this.key) return;
    this.abandon();
    [this.key, this.value, this.share, this.status] = [key, undefined, 0, 'idle'];
    if (input !== undefined) void this.run(input);
  }

  hostDisconnected(): void {
    this.abandon();
    this.key = undefined;
  }

  cancel(): void {
    this.abandon();
    this.status = 'cancelled';
    this.host.requestUpdate();
  }

  retry(): void {
    this.key = undefined;
    this.host.requestUpdate();
  }

  private abandon(): void {
    if (this.ticket) void call('job.cancel', { ticket: this.ticket });
    this.ticket = undefined;
  }

  private async run(input: Input): Promise<void> {
    const ticket = (this.ticket = crypto.randomUUID());
    this.status = 'running';
    const stopListening = listen('progress', (notice) => {
      if (notice.ticket !== ticket || this.ticket !== ticket) return;
      this.share = notice.share;
      if (notice.partial !== undefined) this.latest = this.value = notice.partial as Output;
      this.host.requestUpdate();
    });
    const result = await this.send(input, ticket);
    stopListening();
    if (this.ticket !== ticket) return;
    this.ticket = undefined;
    this.status = result.ok ? 'done' : 'failed';
    if (result.ok) this.latest = this.value = result.value as Output;
    else this.error = result.error.message;
    this.host.requestUpdate();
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
