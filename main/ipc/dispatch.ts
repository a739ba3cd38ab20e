import { fail, ok, Refusal, unwrap, type Result } from '../../engine/core/result.ts';
import { validate } from '../../engine/core/validate.ts';
import type { Channel } from './channel.ts';

export type Dispatch = (name: unknown, payload: unknown) => Promise<Result<unknown>>;

/** Validates each payload, and turns whatever happens into a Result. */
export function dispatcher(channels: Record<string, Channel>, logError: (error: unknown) => void): Dispatch {
  return async (name, payload) => {
    if (typeof name !== 'string' || !Object.hasOwn(channels, name))
      return fail('unknown-call', 'There is no such call.');
    try {
      const channel = channels[name];
      return ok(await channel.run(unwrap(validate(channel.input, payload))));
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, error: error.problem };
      logError(error);
      return fail(
        'unexpected',
        'Something went wrong inside Dicehall. The details are in errors.log, in the data folder.',
      );
    }
  };
}
