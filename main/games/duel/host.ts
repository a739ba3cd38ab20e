import { optionsSchema } from '../../../engine/duel/tactics/model.ts';
import type { Shared } from '../../shared.ts';
import { ReaderMemory } from './reader-memory.ts';

const nothing = (): void => undefined;

/** Gives Reader what it knows of the player as each match is set up. Tactics holds nothing outside its matches. */
export function hostTactics(shared: Shared): void {
  const memory = new ReaderMemory(shared);
  shared.matches.host('tactics', {
    prepare(sent) {
      const { data: options } = optionsSchema.safeParse(sent);
      // Options that are at fault are passed on as they are, for the usual message beside each field.
      if (!options) return sent;
      return { ...options, memory: options.opponent === 'reader' ? memory.of(options.fighters[0].name) : [] };
    },
    claims: () => [],
    claim: nothing,
    settle: nothing,
    release: nothing,
    reclaim: nothing,
  });
}
