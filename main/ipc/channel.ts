import type { ZodType } from 'zod';
import type { InputOf, OutputOf } from '../../engine/core/task.ts';

/** `run` throws a Refusal for whatever the player should be told. */
export interface Channel<Input = unknown, Output = unknown> {
  input: ZodType<Input>;
  run(input: Input): Output | Promise<Output>;
}

export type Channels<Calls> = { [Name in keyof Calls]: Channel<InputOf<Calls[Name]>, OutputOf<Calls[Name]>> };

/** For a call that answers with nothing. */
export function done<Input>(work: (input: Input) => unknown): (input: Input) => Promise<null> {
  return async (input) => {
    await work(input);
    return null;
  };
}

/** Makes channels that change something, and answer with the new `view` of it. */
export function changesOf<View>(
  view: () => View,
): <Input>(input: ZodType<Input>, change: (input: Input) => unknown) => Channel<Input, View> {
  return (input, change) => ({
    input,
    run(payload) {
      change(payload);
      return view();
    },
  });
}
