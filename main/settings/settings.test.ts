import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { canLimitFileSize, startTestApp, withLittleRoom } from '../testing.ts';

it.skipIf(!canLimitFileSize)('leaves the settings whole when the disk fills during a write', async () => {
  const app = startTestApp();
  await app.call('settings.set', { theme: 'dark' });
  const file = path.join(app.root, 'saves/settings.json');
  const before = readFileSync(file, 'utf8');
  const refused = await withLittleRoom(1000, () =>
    app.send('settings.remember', { key: 'a', value: 'b'.repeat(5000) }),
  );
  expect(refused).toMatchObject({ error: { message: expect.stringContaining('the disk is full') } });
  app.restart();
  expect([readFileSync(file, 'utf8'), app.alerts()]).toEqual([before, []]);
  expect(await app.call('settings.get', null)).toMatchObject({ theme: 'dark', remembered: {} });
});
