import { expect, it } from 'vitest';
import { startTestApp } from '../../../testing.ts';

const points = { strength: 16, dexterity: 16, constitution: 16, intelligence: 8, wisdom: 8, charisma: 8 };
const recipe = { name: 'Ada', race: 'Dwarf', class: 'barbarian', seed: 1, points } as const;

it('makes a character from 72 points, then adds race and class', async () => {
  const [{ character }] = (await startTestApp().call('roster.create', recipe)).entries;
  expect(character).toMatchObject({ hp: 14, maxHp: 14, stats: { strength: 22, intelligence: 7, wisdom: 9 } });
});

it.each([{ strength: 15 }, { wisdom: 9 }, { strength: 17, dexterity: 15 }, { wisdom: 7, charisma: 9 }])(
  'refuses points changed to %o',
  async (changes) => {
    const app = startTestApp();
    expect((await app.send('roster.create', { ...recipe, points: { ...points, ...changes } })).ok).toBe(false);
    expect((await app.call('roster.get', null)).entries).toEqual([]);
  },
);

it("edits within the sheet's limits, at the revision that was seen", async () => {
  const app = startTestApp();
  const [{ id, character }] = (await app.call('roster.create', recipe)).entries;
  const { name, inventory, ...editable } = character;
  const send = (changes: object) => app.send('roster.edit', { id, revision: 0, edit: { ...editable, ...changes } });
  for (const changes of [{ level: 101 }, { hp: 15 }, { maxHp: 1_000_001 }, { stats: { ...points, wisdom: 0 } }]) {
    expect((await send(changes)).ok).toBe(false);
  }
  expect(await send({ level: 100 })).toMatchObject({
    value: { entries: [{ character: { ...character, level: 100 } }] },
  });
  expect(await send({ level: 2 })).toMatchObject({ error: { code: 'stale' } });
});
