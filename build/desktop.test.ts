// An ordinary user's desktop is played by stand-in programs on the PATH.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { scratchFolder } from '../main/testing.ts';
import { allowSandbox, installTestTools } from './desktop.js';

const ABORT = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.';

/** `typed` is the user's answer, if there is a terminal. Gives the folder of the programs, and what sudo was asked to run. */
function desktopWith(programs: Record<string, string>, { typed = undefined, isUbuntu = false } = {}) {
  const folder = scratchFolder();
  const log = path.join(folder, 'sudo.log');
  for (const [name, script] of Object.entries({ sudo: `echo "$@" >> '${log}'`, ...programs }))
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  vi.spyOn(process, 'getuid').mockReturnValue(1000);
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(
    Object.assign(new PassThrough().end(`${typed}\n`), { isTTY: typed !== undefined }),
  );
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const exists = fs.existsSync;
  const read = fs.readFileSync;
  vi.spyOn(fs, 'existsSync').mockImplementation((file) => (/apparmor/.test(file) ? isUbuntu : exists(file)));
  vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) =>
    /apparmor/.test(file) ? '1\n' : read(file, options),
  );
  return { electron: path.join(folder, 'electron'), asked: () => (exists(log) ? read(log, 'utf8') : '') };
}

/** It aborts until sudo has been used. */
const REFUSED = { electron: `[ -f "\${0%/*}/sudo.log" ] || echo '${ABORT}' >&2` };

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  it('asks for nothing where the sandbox starts', async () => {
    const { electron, asked } = desktopWith({ electron: 'echo v41.1.0' }, { typed: 'y', isUbuntu: true });
    await allowSandbox(electron);
    expect(asked()).toBe('');
  });

  it('allows the sandbox on Ubuntu by a profile outside node_modules, once the user agrees', async () => {
    const { electron, asked } = desktopWith(REFUSED, { typed: 'y', isUbuntu: true });
    await allowSandbox(electron);
    expect(asked()).toContain(`"${fs.realpathSync(electron)}" flags=(unconfined) { userns, }`);
    expect(asked()).toMatch(/^apparmor_parser --replace \/etc\/apparmor\.d\/dicehall-\w+$/m);
  });

  it.each([['n'], [undefined]])('stops with the remedy, and runs nothing, given the answer %s', async (typed) => {
    const { electron, asked } = desktopWith(REFUSED, { typed });
    await expect(allowSandbox(electron)).rejects.toThrow(/sudo chmod 4755 '.*chrome-sandbox'/);
    expect(asked()).toBe('');
  });

  it('offers to install what the tests lack on Debian', async () => {
    const installed = 'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 libxtst6 libnotify4 fonts-dejavu-core';
    const { asked } = desktopWith({ 'dpkg-query': `echo installed ${installed}`, 'apt-get': '' }, { typed: 'yes' });
    await installTestTools();
    expect(asked()).toBe('apt-get install -y -qq xdotool openbox\n');
  });

  it('names what the tests lack on any other distribution', async () => {
    desktopWith({ Xvfb: '', 'xvfb-run': '', xauth: '' });
    await expect(installTestTools()).rejects.toThrow('need xdotool, openbox.');
  });

  it('gives the tests a display of their own, even on a Wayland desktop', () => {
    const env = { ...process.env, DISPLAY: ':77777', WAYLAND_DISPLAY: 'wayland-0' };
    const script = `const close = await (await import('./build/display.ts')).openDisplay();
      console.log([process.env.DISPLAY, process.env.WAYLAND_DISPLAY].join('/'));
      close();`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
    expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' }).stdout).toMatch(/^:(?!77777)\d+\/\n$/);
  });
});
