import type { ZodType } from 'zod';
import type { Channel } from '../../ipc/channel.ts';

/** Makes channels that change a store and answer with its new view. */
export function changesOf<View>(store: {
  view(): View;
}): <Input>(input: ZodType<Input>, change: (input: Input) => unknown) => Channel<Input, View> {
  return (input, change) => ({
    input,
    run(payload) {
      change(payload);
      return store.view();
    },
  });
}
