import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/app.ts';

test('a page cannot navigate, open windows, reach the network or get permissions', async ({ hall }) => {
  const heard: string[] = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url!)))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  try {
    expect(
      await hall.page.evaluate(
        async (address) => ({
          opened: window.open(address),
          fetched: await fetch(address).then(
            () => true,
            () => false,
          ),
          permission: await Notification.requestPermission(),
          node: 'require' in window || 'process' in window,
        }),
        address,
      ),
    ).toEqual({ opened: null, fetched: false, permission: 'denied', node: false });

    const stopped = await hall.app.evaluate(
      ({ BrowserWindow }, address) =>
        new Promise((resolve) => {
          const { webContents } = BrowserWindow.getAllWindows()[0];
          webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
          void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
        }),
      address,
    );
    expect(stopped).toBe(true);

    expect(
      await hall.app.evaluate(
        async ({ BrowserWindow, session }, address) => ({
          pages: BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
          fetched: await session.defaultSession.fetch(address).then(
            () => true,
            () => false,
          ),
          spelling: session.defaultSession.isSpellCheckerEnabled(),
        }),
        address,
      ),
    ).toEqual({ pages: ['dicehall://app/'], fetched: false, spelling: false });
    expect(heard).toEqual([]);
  } finally {
    server.close();
  }
  hall.errors = hall.errors.filter((error) => !error.includes(address));
});

test('main does not answer another window, even one with the bridge', async ({ hall }) => {
  const answer = await hall.app.evaluate(async ({ app, BrowserWindow }) => {
    const stranger = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    });
    await stranger.loadURL('data:text/html,stranger');
    return stranger.webContents.executeJavaScript(`dicehall.call('roster.createStarters', null)`);
  });
  expect(answer).toMatchObject({ error: { code: 'untrusted' } });
  expect((await hall.call('roster.get', null)).entries).toEqual([]);
});
