import type { ReactiveControllerHost } from 'lit';
import type { GameId } from '../../../engine/games.ts';
import { attempt, call } from '../bridge.ts';
import { go } from '../route.ts';
import { recall, remember } from '../settings.ts';

let starting = false;

/** Starts a match and shows it. A second click while the first is under way does nothing. */
export async function enterMatch(start: () => Promise<{ id: string } | undefined>): Promise<boolean> {
  if (starting) return false;
  starting = true;
  const started = await start().finally(() => (starting = false));
  if (started) go('match', started.id);
  return started !== undefined;
}

export function startMatch(game: GameId, options: unknown, practice = false): Promise<boolean> {
  return enterMatch(() => attempt('match.start', { game, options, practice }));
}

/** The options being edited for a new match: remembered from last time, and checked by the engine as they change. */
export class OptionsForm<Options extends object> {
  value: Options;
  /** By dotted path, as in `players.0.name`. */
  errors: Record<string, string> = {};
  /** The last options that the engine accepted, for previews. */
  valid?: Options;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly game: GameId,
    defaults: Options,
    /** Adds what the form does not hold. */
    private readonly complete: (options: Options) => unknown = (options) => options,
  ) {
    this.value = recall(`${game}.options`, defaults);
    const recalled = this.value;
    queueMicrotask(async () => {
      await this.check();
      // They were valid when they were remembered, so these were changed by hand or by another version.
      const isAtFault = Object.keys(this.errors).some((path) => path.split('.')[0] in defaults);
      if (isAtFault && this.value === recalled && recalled !== defaults) this.set(defaults);
    });
  }

  set(changes: Partial<Options>): void {
    this.value = { ...this.value, ...changes };
    this.host.requestUpdate();
    void this.check();
  }

  async start(): Promise<void> {
    const { value } = this;
    if ((await this.check()) && (await startMatch(this.game, this.complete(value))))
      remember(`${this.game}.options`, value);
  }

  /** Whether no field is at fault. A refusal of the whole is left for `start` to show. */
  async check(): Promise<boolean> {
    const { value } = this;
    const result = await call('match.check', { game: this.game, options: this.complete(value) });
    const errors = result.ok ? result.value : {};
    const isValid = Object.keys(errors).length === 0;
    if (value === this.value) {
      this.errors = errors;
      if (isValid) this.valid = value;
      this.host.requestUpdate();
    }
    return isValid;
  }
}
