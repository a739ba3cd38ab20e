import type { DataFolder } from './data-folder.ts';
import { namesIn } from './disk.ts';
import type { MatchFiles } from './match-files.ts';
import { idOfFile, isPacked } from './match-paths.ts';

const FIRST_PAUSE_MS = 15_000;
/** It rests this many times as long as it worked, so that play is not held up. */
const REST = 10;

/** Packs the finished matches of format 1, one at a time, once start-up is over. Reading a match is what packs it. */
export function packOldMatches(data: DataFolder, files: MatchFiles, stopping: AbortSignal): void {
  let names: string[] | undefined;
  const packNext = (): void => {
    if (data.isBackingUp) return void (timer = setTimeout(packNext, FIRST_PAUSE_MS).unref());
    names ??= namesIn(files.paths.folder('finished')).filter((name) => !isPacked(name));
    const name = names.pop();
    if (name === undefined) return;
    const id = idOfFile(name);
    const start = performance.now();
    if (id) data.attempt(() => files.tryToRead(id));
    timer = setTimeout(packNext, (performance.now() - start) * REST).unref();
  };
  let timer = setTimeout(() => data.attempt(packNext), FIRST_PAUSE_MS).unref();
  stopping.addEventListener('abort', () => clearTimeout(timer));
}
