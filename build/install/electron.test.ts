// Runs set-up on a copy of Electron's installer, against a stand-in for its download. NEWEST_NODE names another Node.
import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import yazl from 'yazl';
import manifest from '../../package.json' with { type: 'json' };
import { scratchFolder } from '../../main/testing.ts';

const PROGRAM =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform as string] ?? 'electron';
// The old unzipper stalled on files larger than its buffers.
const FILES = Object.fromEntries(['LICENSE', 'resources.pak', PROGRAM].map((name) => [name, randomBytes(3 * 2 ** 20)]));

async function setUpWith(archive: Buffer, change?: (electron: string) => object) {
  const name = `electron-v${manifest.devDependencies.electron}-${process.platform}-${process.arch}.zip`;
  const server = createServer((_request, response) => response.end(archive)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');

  const root = scratchFolder();
  const electron = path.join(root, 'node_modules/electron');
  for (const file of [
    'package.json',
    'package-lock.json',
    'build/setup.js',
    'build/desktop.js',
    'node_modules/.dicehall-lock',
    'node_modules/electron/install.js',
    'node_modules/electron/package.json',
  ])
    fs.cpSync(file, path.join(root, file));
  fs.writeFileSync(
    path.join(electron, 'checksums.json'),
    JSON.stringify({ [name]: createHash('sha256').update(archive).digest('hex') }),
  );
  const env = {
    ...process.env,
    NODE_PATH: ['node_modules/electron/node_modules', 'node_modules']
      .map((folder) => path.resolve(folder))
      .join(path.delimiter),
    ELECTRON_MIRROR: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    electron_config_cache: path.join(root, 'cache'),
    ...change?.(electron),
  };
  const setup = spawn(process.env.NEWEST_NODE ?? process.execPath, ['build/setup.js'], { cwd: root, env });
  const [errors, [status]] = await Promise.all([text(setup.stderr), once(setup, 'exit')]);
  return { errors, status, dist: path.join(electron, 'dist') };
}

it('unpacks the whole runtime', async () => {
  const zip = new yazl.ZipFile();
  for (const [name, bytes] of Object.entries(FILES)) zip.addBuffer(bytes, name);
  zip.end();
  const { errors, status, dist } = await setUpWith(await buffer(zip.outputStream));
  expect([errors, status]).toEqual(['', 0]);
  for (const [name, bytes] of Object.entries(FILES))
    expect(fs.readFileSync(path.join(dist, name)).equals(bytes), name).toBe(true);
});

it('gives the real cause when the download is no archive, and does not blame the network', async () => {
  const { errors, status } = await setUpWith(Buffer.from('Please sign in to this Wi-Fi.'));
  expect(status).toBe(1);
  expect(errors).toMatch(/installer failed: .*central directory/i);
  expect(errors).not.toMatch(/connection/);
});

it('knows that it is offline when an installer that uses fetch says so', async () => {
  const { errors } = await setUpWith(Buffer.alloc(0), (electron) => {
    // All that Electron 45's installer prints. With no PATH there is no micromamba to fall back on.
    fs.writeFileSync(path.join(electron, 'install.js'), "console.error('TypeError: fetch failed'); process.exit(1);");
    return { PATH: '' };
  });
  expect(errors).toMatch(/could not be downloaded.*Check the connection/s);
});
