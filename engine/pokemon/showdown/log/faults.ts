// Why a text cannot be read as a replay.
import { Refusal } from '../../../core/result.ts';

const DOWNLOAD = 'Open the replay in your browser, press Download, and drop the saved file here.';

export const cutShort = (where = 'is cut short', line?: number): Refusal =>
  new Refusal('cut-short', `This replay ${where}. Download or copy the whole of it again.`, line);

export const onlyALink = (): Refusal =>
  new Refusal('only-a-link', `This is only a link, and Dicehall works offline. ${DOWNLOAD}`);

export const noBattle = (): Refusal => new Refusal('not-a-replay', `This holds no Showdown battle. ${DOWNLOAD}`);

export const otherGeneration = (generation: string): Refusal =>
  new Refusal('other-generation', `This is a battle of generation ${generation}. Dicehall plays generation 1 only.`);

/** One line makes no sense. The reader says which, since at the end of a file that means it was cut. */
export class BadLine extends Error {}
