import { expect, it } from 'vitest';
import { startBattle } from './games/party/roster/testing.ts';
import { dispatcher } from './ipc/dispatch.ts';
import { openSaves } from './saves.ts';
import { snapshot, startTestApp } from './testing.ts';

it('tells Home what the services would, before they start, and writes nothing', async () => {
  const app = startTestApp();
  await startBattle(app);
  await app.call('settings.set', { theme: 'dark' });
  const calls = ['match.unfinished', 'settings.get'] as const;
  const later = await Promise.all(calls.map((name) => app.send(name, null)));
  expect(later).toMatchObject([{ value: [{ game: 'party' }] }, { value: { theme: 'dark' } }]);
  app.services.stop();

  const before = snapshot(app.root);
  const early = dispatcher(openSaves(app.root, app.desktop).channels, (error) => expect.fail(String(error)));
  expect(await Promise.all(calls.map((name) => early(name, null)))).toEqual(later);
  expect(snapshot(app.root)).toEqual(before);
});
