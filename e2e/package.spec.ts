import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { listPackage } from '@electron/asar';
import { chromium, type Page } from '@playwright/test';
import { sandboxFlags } from '../build/electron.ts';
import manifest from '../package.json' with { type: 'json' };
import { expect, Hall, test } from './support/app.ts';
import { doTheMainJob, MAREN } from './support/party.ts';

const deb = `dist/dicehall_${manifest.version}_amd64.deb`;

test.skip(process.platform !== 'linux', 'The package is for Debian');

test('the package has a desktop entry, icons and a setuid sandbox', () => {
  const contents = execFileSync('dpkg-deb', ['-c', deb], { encoding: 'utf8' });
  expect(contents).toContain('usr/share/applications/dicehall.desktop');
  expect(contents).toContain('usr/share/icons/hicolor/256x256/apps/dicehall.png');
  expect(contents).toContain('usr/share/doc/dicehall/copyright');
  expect(contents).toContain('usr/share/mime/packages/dicehall.xml');
  expect(contents).toContain('resources/NOTICES.txt');
  expect(execFileSync('dpkg-deb', ['-f', deb, 'Depends'], { encoding: 'utf8' })).toMatch(
    /libc6.*libasound2t64 \| libasound2/,
  );
  expect(contents).toMatch(/^-rwsr-xr-x root\/root .*chrome-sandbox$/m);
});

test('the archive holds only what runs', () => {
  const files = listPackage('dist/linux-unpacked/resources/app.asar', { isPack: false }).filter((file) =>
    file.includes('.'),
  );
  expect(files).toContain('/out/main/worker.js');
  const runs = /^\/(package\.json|out\/(main|preload|renderer)\/.*\.(c?js|html|css|woff2|png|svg))$/;
  expect(files.filter((file) => !runs.test(file))).toEqual([]);
});

/** Each is being played two clicks from home. The odds and the simulator prove that workers load from the archive. */
async function playEveryOtherGame(page: Page) {
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const games = [
    ['Duel', 'Fight!', /Exact odds/],
    ['Pig', 'Play', /Coach speaks/],
    ['Pet', 'Adopt', /State machine/],
    ['Pokémon', 'Random fair battle', /What will .* do\?/],
  ] as const;
  for (const [game, start, shown] of games) {
    for (const name of ['Dicehall home', game, start]) await click(name);
    await expect(page.getByText(shown).first()).toBeVisible();
  }
  await page.evaluate(() => void (location.hash = '#/pokemon/teams'));
  await click('Start the battle');
  await expect(page.getByRole('log')).toContainText('sends out');
}

// Set DICEHALL_INSTALLED to the installed program to test that in place of an unpacked copy.
test('the packaged app starts outside the checkout and plays every game', async () => {
  const hall = new Hall();
  execFileSync('dpkg-deb', ['-x', deb, hall.file('root')]);
  const program = process.env.DICEHALL_INSTALLED ?? hall.file('root/usr/lib/dicehall/dicehall');
  // The fuses keep Playwright from attaching to main, so it connects to the page.
  const child = spawn(program, [...sandboxFlags, `--user-data-dir=${hall.profile}`, '--remote-debugging-port=0'], {
    cwd: hall.folder,
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  try {
    await expect.poll(() => output).toMatch(/ws:\S+\n/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)![0]);
    await expect.poll(() => browser.contexts()[0].pages().length).toBe(1);
    const [page] = browser.contexts()[0].pages();
    await expect(page).toHaveTitle('Dicehall');
    await doTheMainJob(page, hall.file('maren.txt', MAREN), hall.file('saved.txt'));
    await playEveryOtherGame(page);
    expect(hall.takeErrorLog()).toBe('');
  } finally {
    child.kill('SIGKILL');
    await exited;
    await hall.dispose();
  }
});
