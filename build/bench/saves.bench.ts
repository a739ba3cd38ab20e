// How much room a team battle takes, and how much memory backups and bad files need.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { _electron, type ElectronApplication } from '@playwright/test';
import { Alerts } from '../../main/storage/alerts.ts';
import { DataFolder } from '../../main/storage/data-folder.ts';
import { MatchFiles } from '../../main/storage/match-files.ts';
import { newMatchId } from '../../main/storage/match-id.ts';
import { electronPath, sandboxFlags } from '../electron.ts';
import { ms, type Figure } from './measure.ts';
import { megabytesOf, withScratch } from './running-app.ts';

const RELEASED = 'main/storage/fixtures/version-1/every-kind/saves/matches/finished';
const BATTLE = { id: '0mywpix0o-teams-played-30726735', turns: 38 };
const MOST_MS = 900_000;
const MOST_MEGABYTES = 200;

function openFiles(profile: string): MatchFiles {
  const files = new MatchFiles(new DataFolder(path.join(profile, 'data'), new Alerts(() => undefined)));
  fs.cpSync(path.join(RELEASED, `${BATTLE.id}.jsonl`), path.join(files.paths.folder('finished'), `${BATTLE.id}.jsonl`));
  return files;
}

function sizes(profile: string): Figure[] {
  const files = openFiles(profile);
  const { header, steps } = files.read(BATTLE.id);
  const unfinished = newMatchId(0, 'teams', 'played');
  files.create(unfinished, { header, steps: steps.slice(0, -1) });
  const perTurn = (id: string): Pick<Figure, 'value' | 'unit' | 'detail'> => ({
    value: (2 * files.size(id)) / BATTLE.turns / 1000,
    unit: ' kB',
    detail: `${BATTLE.turns} turns, with the spare`,
  });
  return [
    { name: 'A turn of a finished team battle', ...perTurn(BATTLE.id), atMost: 4 },
    { name: 'A turn of an unfinished one', ...perTurn(unfinished) },
  ];
}

/** Copies of one finished team battle, each with its spare. */
function fill(profile: string, megabytes: number): void {
  const files = openFiles(profile);
  files.read(BATTLE.id);
  const original = files.paths.home(BATTLE.id, 'finished');
  for (let count = Math.ceil((megabytes * 1e6) / files.size(BATTLE.id)); count > 1; count--) {
    const copy = files.paths.home(newMatchId(count, 'teams', 'played'), 'finished');
    for (const file of [copy, files.paths.spareOf(copy)]) fs.copyFileSync(original, file);
  }
}

async function launch(profile: string, chosen: string): Promise<ElectronApplication> {
  const app = await _electron.launch({
    executablePath: electronPath,
    args: ['.', ...sandboxFlags, `--user-data-dir=${profile}`],
  });
  await (await app.firstWindow()).getByText('Dicehall').first().waitFor();
  await app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: file });
    dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
  }, chosen);
  await setTimeout(3000);
  return app;
}

/** Starts the app, picks an item of the menu with `chosen` as the answer to its dialog, and waits for `shown`. */
async function measure(name: string, profile: string, item: string, chosen: string, shown: string): Promise<Figure> {
  const app = await launch(profile, chosen);
  try {
    const page = await app.firstWindow();
    const pid = await app.evaluate(() => process.pid);
    const idle = megabytesOf(pid);
    const start = performance.now();
    let peak = idle;
    let longestWait = 0;
    await app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), item);
    while (!(await page.getByText(shown).isVisible())) {
      if (performance.now() - start > MOST_MS) throw new Error(`${name} did not end`);
      const asked = performance.now();
      await page.evaluate(`dicehall.call('app.alerts', null)`).catch(() => 'A restore reloads the page.');
      longestWait = Math.max(longestWait, performance.now() - asked);
      peak = Math.max(peak, megabytesOf(pid));
      await setTimeout(100);
    }
    const detail = `${((performance.now() - start) / 1000).toFixed(1)} s, in which main answered within ${ms(longestWait)}`;
    return { name, value: peak - idle, unit: ' MB above idle', atMost: MOST_MEGABYTES, detail };
  } finally {
    await app.close();
  }
}

function backUpAndRestore(label: string, megabytes: number): Promise<Figure[]> {
  return withScratch(async (scratch) => {
    const profile = path.join(scratch, 'profile');
    const file = path.join(scratch, 'all.dicehall-backup');
    fill(profile, megabytes);
    return [
      await measure(`Backing up ${label}`, profile, 'back-up', file, 'Saved all.dicehall-backup'),
      await measure(`Restoring ${label}`, path.join(scratch, 'other'), 'restore', file, 'The backup is restored'),
    ];
  });
}

async function badFiles(scratch: string): Promise<Figure[]> {
  const zeros = path.join(scratch, 'zeros');
  const brackets = path.join(scratch, 'brackets');
  const list = { kind: 'dicehall-backup', format: 1, madeAt: 0, files: [{ path: 'roster.json', size: 2 ** 30 }] };
  const filler = gzipSync(Buffer.alloc(2 ** 24));
  fs.writeFileSync(zeros, Buffer.concat([gzipSync(`${JSON.stringify(list)}\n`), ...Array<Buffer>(64).fill(filler)]));
  fs.writeFileSync(brackets, `{"kind":"dicehall-match","format":1}\n${'['.repeat(2 ** 25 - 99)}\n`);
  return [
    await measure('Refusing a backup of 1 GB of zeros', scratch, 'restore', zeros, 'Nothing was changed'),
    await measure('Refusing 32 MB of brackets as a match', scratch, 'open-match', brackets, 'is damaged'),
  ];
}

export default async function (): Promise<Figure[]> {
  return [
    ...(await withScratch(async (scratch) => sizes(scratch))),
    ...(await withScratch(badFiles)),
    ...(await backUpAndRestore('100 MB', 100)),
    ...(await backUpAndRestore('1 GB', 1000)),
  ];
}
