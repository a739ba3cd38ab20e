import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { EVERYDAY, linesOf, resealed } from '../../../storage/testing.ts';
import { scratchFolder, startTestApp } from '../../../testing.ts';

it('mends the potions that the second release stored in the plural', async () => {
  const root = scratchFolder();
  cpSync(path.join(EVERYDAY, 'saves'), path.join(root, 'saves'), { recursive: true });
  const file = path.join(root, 'saves', 'roster.json');
  const inPlural = (json: unknown) =>
    JSON.parse(JSON.stringify(json).replaceAll('small health potion', 'small health potions'));
  const [line] = linesOf(file);
  expect(line).toContain('small health potion"');
  writeFileSync(file, resealed(line, inPlural));

  const app = startTestApp({ root });
  const { entries } = await app.call('roster.get', null);
  const stored: typeof entries = JSON.parse(line).data.entries;
  expect(entries.map(({ character }) => character)).toEqual(stored.map(({ character }) => character));
  expect(app.alerts()).toEqual([]);
});
