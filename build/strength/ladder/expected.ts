// Checks a folder of real replays against its expected.json, which says by path what each must give.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '../../../engine/core/decode.ts';
import { catchRefusal, ok } from '../../../engine/core/result.ts';
import { parseReplay } from '../../../engine/pokemon/showdown/api.ts';
import { readReplay, recordOf } from '../../../engine/pokemon/showdown/open.ts';

/** It is also made into a match, which builds the position before every turn. */
async function found(text: string): Promise<unknown> {
  const parsed = await parseReplay(text);
  if (!parsed.ok) return parsed.error;
  const read = readReplay(text);
  const built = catchRefusal(() => ok(recordOf(read)));
  if (!built.ok) return built.error;
  const { players, winner, turns, teams } = parsed.value;
  const species = teams.map(({ members }) => members.map((member) => member.species));
  return { players, winner, turns, species, playedOut: read.log.ending.how === 'played' };
}

export async function checkExpected(folder: string): Promise<boolean> {
  const textOf = (file: string): string => decodeText(readFileSync(path.join(folder, file)));
  const expected = Object.entries<unknown>(JSON.parse(textOf('expected.json')));
  let right = 0;
  for (const [file, wanted] of expected) {
    const got = await found(textOf(file));
    if (isDeepStrictEqual(got, wanted)) right++;
    else console.log(`${file} gives ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`);
  }
  console.log(`${right} of ${expected.length} files give what is expected.`);
  return right === expected.length;
}
