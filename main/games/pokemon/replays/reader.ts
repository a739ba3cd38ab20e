import { decodeText } from '../../../../engine/core/decode.ts';
import { Refusal } from '../../../../engine/core/result.ts';
import { checkReplaySize, looksLikeReplay } from '../../../../engine/pokemon/showdown/recognise.ts';
import type { Arrival } from '../../../../preload/calls/files.ts';
import type { ReplaysTaken } from '../../../../preload/games/replays.ts';
import { cancellation } from '../../../analysis/messages.ts';
import type { Watch } from '../../../analysis/worker-queue.ts';
import type { Incoming } from '../../../files/incoming.ts';
import { receiveEach, type Head, type Reader } from '../../../files/intake.ts';
import type { ReplayShelf } from './shelf.ts';

/** A screen sends no more than this of what is pasted. */
const MOST_PASTED = 2 ** 21;

function textOf(file: Incoming): string {
  const bytes = file.read(checkReplaySize);
  if (!file.path && bytes.length >= MOST_PASTED)
    throw new Refusal('too-large', 'This is too long to paste. Save it as a file, and drop that here.');
  return decodeText(bytes);
}

/** Takes Showdown replays in. One opens at once; several wait for a screen that can show their progress. */
export class ReplayReader implements Reader {
  private waiting: Incoming[] = [];

  constructor(private readonly shelf: ReplayShelf) {}

  recognises({ text }: Head): boolean {
    return looksLikeReplay(text);
  }

  async receive(files: Incoming[]): Promise<Arrival[]> {
    if (files.length === 1)
      return receiveEach(files, async (file) => [{ kind: 'match', id: (await this.shelf.add(textOf(file))).id }]);
    this.waiting = this.waiting.concat(files);
    return [{ kind: 'command', command: 'pokemon.take-replays' }];
  }

  async takeIn({ signal, progress }: Watch): Promise<ReplaysTaken> {
    const files = this.waiting.splice(0);
    const taken: ReplaysTaken = { added: 0, repeated: 0, refused: [] };
    for (const [index, file] of files.entries()) {
      if (signal?.aborted) throw cancellation();
      progress?.(index / files.length, taken);
      try {
        const { isNew } = await this.shelf.add(textOf(file));
        taken[isNew ? 'added' : 'repeated']++;
      } catch (error) {
        if (!(error instanceof Refusal) || error.problem.code === 'cancelled') throw error;
        taken.refused.push({ file: file.name, message: error.message });
      }
    }
    return taken;
  }
}
