import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };

it.each(['18.20.0', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])('refuses Node %s, and names it', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'build/setup.js'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`and this is ${version}`)]);
});

// npm runs a locked package's install script only if the lock says that it has one. Set-up fetches Electron instead.
it('keeps `hasInstallScript` off Electron in the lock, so that installing the engine from git does not fetch it', () => {
  expect(lock.packages['node_modules/electron']).not.toHaveProperty('hasInstallScript');
});
