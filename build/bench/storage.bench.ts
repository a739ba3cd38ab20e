// How the app's own screens scale with the amount of saved data.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createCharacter, formatSheet } from '../../engine/index.ts';
import { Alerts } from '../../main/storage/alerts.ts';
import { DataFolder } from '../../main/storage/data-folder.ts';
import { newMatchId } from '../../main/storage/match-id.ts';
import { MatchPaths } from '../../main/storage/match-paths.ts';
import { median, ms, type Figure } from './measure.ts';
import { timeToPaint, withApp, withScratch, type RunningApp } from './running-app.ts';

const ROUNDS = 15;

type Timings = Record<string, number>;

/** Median timings of fresh launches on a small and a large profile, taking turns. */
function compare(
  sizes: number[],
  fill: (app: RunningApp, profile: string, size: number) => Promise<void>,
  measure: (app: RunningApp) => Promise<Timings>,
): Promise<(key: string) => Pick<Figure, 'value' | 'unit' | 'detail'>> {
  return withScratch(async (scratch) => {
    const profile = (size: number): string => path.join(scratch, `${size}`);
    for (const size of sizes) await withApp('.', profile(size), (app) => fill(app, profile(size), size));
    const runs: Timings[][] = sizes.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, size] of sizes.entries()) runs[index].push(await withApp('.', profile(size), measure));
    }
    return (key) => {
      const [small, large] = runs.map((timings) => median(timings.map((timing) => timing[key])));
      return { value: large / small, unit: '×', detail: `${ms(large)} against ${ms(small)}` };
    };
  });
}

async function fillRoster({ call }: RunningApp, _profile: string, size: number): Promise<void> {
  const sheet = (seed: number): string =>
    formatSheet(createCharacter({ name: `Hero ${seed}`, race: 'Elf', class: 'rogue', seed }));
  await call('files.receive', {
    files: Array.from({ length: size }, (_, seed) => ({ name: 'sheet', content: sheet(seed) })),
  });
}

async function measureRoster({ page }: RunningApp): Promise<Timings> {
  const open = await timeToPaint(page, { act: `named('Party').click()`, isShown: `deep('dh-inventory').length` });
  await page.getByRole('radio', { name: 'Character' }).check();
  await page.getByLabel('New item').fill('pebble');
  const edit = await timeToPaint(page, {
    before: `const [pack] = deep('dh-inventory'), { revision } = pack.entry, add = deep('form button', pack.shadowRoot).at(-1)`,
    act: 'add.click()',
    isShown: 'pack.entry.revision > revision',
  });
  return { open, edit };
}

/** One real match of Pig, copied under as many ids as needed. One in ten is left unfinished. */
async function fillHistory({ call }: RunningApp, profile: string, size: number): Promise<void> {
  const players = [
    { name: 'Easy', player: 'easy' },
    { name: 'Normal', player: 'normal' },
  ];
  const { id } = await call('match.start', { game: 'pig', options: { players, dice: 1, goal: 100 } });
  await call('match.advance', { id, revision: 0, all: true });
  const paths = new MatchPaths(new DataFolder(path.join(profile, 'data'), new Alerts(() => undefined)));
  const whole = fs.readFileSync(paths.home(id, 'finished'));
  const begun = `${gunzipSync(whole).toString().split('\n').slice(0, 20).join('\n')}\n`;
  for (let index = 1; index < size; index++) {
    const state = index % 10 > 0 ? 'finished' : 'unfinished';
    const file = paths.home(newMatchId(index, 'pig', 'played'), state);
    for (const copy of [file, paths.spareOf(file)]) fs.writeFileSync(copy, state === 'finished' ? whole : begun);
  }
}

async function measureHistory({ page, startMs }: RunningApp): Promise<Timings> {
  const open = await timeToPaint(page, {
    act: `named('History').click()`,
    isShown: `deep('ul[aria-label=Matches] li').length`,
  });
  return { open, startMs };
}

export default async function (): Promise<Figure[]> {
  const roster = await compare([100, 1000], fillRoster, measureRoster);
  const history = await compare([50, 5000], fillHistory, measureHistory);
  return [
    { name: 'Opening a roster of 1,000, against 100', ...roster('open'), atMost: 12 },
    { name: 'Saving an edit in it', ...roster('edit'), atMost: 12 },
    { name: 'Opening History with 5,000 matches, against 50', ...history('open'), atMost: 2 },
    { name: 'Starting up with them', ...history('startMs'), atMost: 1.1 },
  ];
}
