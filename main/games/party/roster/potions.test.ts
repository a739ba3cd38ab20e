import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { EVERYDAY, startOnSaves } from '../../../storage/testing.ts';

it('mends the potions that the second release stored in the plural', async () => {
  expect(readFileSync(path.join(EVERYDAY, 'saves', 'roster.json'), 'utf8')).toContain('small health potions');
  const { app } = startOnSaves(EVERYDAY);
  const { entries } = await app.call('roster.get', null);
  const brom = entries.find(({ character }) => character.name === 'Brom');
  expect(brom?.character.inventory).toEqual([{ item: 'small health potion', count: 5 }]);
});
