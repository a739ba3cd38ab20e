import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { vi } from 'vitest';
import { scratchFolder, startTestApp, type TestApp } from '../testing.ts';
import { Document } from './document.ts';
import { seal } from './sealed-json.ts';

const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));

/** Every folder of examples, of every version of the formats. */
export const SAVED_VERSIONS = readdirSync(fixtures, { withFileTypes: true, recursive: true })
  .filter((entry) => entry.isDirectory() && entry.name === 'saves')
  .map(({ parentPath }) => parentPath)
  .sort();

export const examplesOf = (extension: string) =>
  readdirSync(fixtures, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(`.${extension}`))
    .map((file) => path.join(fixtures, file));

export const FIRST_RELEASE = path.join(fixtures, 'version-1');

/** The second release in the middle of things, with a folder of Recently deleted. */
export const EVERYDAY = path.join(fixtures, 'version-2', 'everyday');

type OpenDocument = { kind: { name: string }; value: unknown };

/** Starts the app on a copy of saved data. `everything` reads back all that it holds, whatever stores there are. */
export function startOnSaves(version = FIRST_RELEASE) {
  const root = scratchFolder();
  cpSync(path.join(version, 'saves'), path.join(root, 'saves'), { recursive: true });
  const loads = vi.spyOn(Document.prototype as unknown as { load(): unknown }, 'load');
  loads.mockClear();
  const app = startTestApp({ root, now: () => 1_800_000_100_000 });

  async function everything() {
    const documents = Object.fromEntries(
      (loads.mock.contexts as OpenDocument[]).map(({ kind, value }) => [kind.name, value]),
    );
    const matches = [];
    for (const id of await matchIds(app)) matches.push(await app.call('history.replay', { id }));
    return { documents, matches };
  }
  return { app, everything };
}

/** The lines of a stored match or a match file, packed or not. */
export function linesOf(file: string) {
  const bytes = readFileSync(file);
  return (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString().trimEnd().split('\n');
}

/** A line changed as another Dicehall would have written it, with a good checksum. */
export function resealed(line: string, change: (json: Record<string, never>) => object) {
  const { crc32, ...json } = JSON.parse(line);
  return seal(change(json));
}

export async function matchIds(app: TestApp) {
  return (await app.call('history.list', { page: 0 })).listings.map(({ id }) => id);
}
