import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { scratchFolder, type TestApp } from '../../../testing.ts';
import { HOUR, SECOND, startWithPet } from '../testing.ts';

async function exported(app: TestApp, format: 'svg' | 'pdf' | 'csv', id?: string) {
  const file = path.join(scratchFolder(), `out.${format}`);
  app.desktop.chooseSavePath.mockResolvedValueOnce(file);
  await (id ? app.call('pets.export', { id, format }) : app.call('petWorkshop.export', { format }));
  return readFileSync(file, 'utf8');
}

const records = (csv: string) => parse(csv, { bom: true }).map((record) => record.join(' | '));
const textsOf = (markup: string) =>
  [...markup.matchAll(/<(?:text|h1|td)\b[^>]*>([^<]*)</g)].map(([, text]) =>
    text.replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(code)),
  );

test('the trace has a line for each tick', async () => {
  const { app, id, wait } = await startWithPet('classic');
  wait(SECOND);
  await app.call('pets.feed', { id });
  await app.call('pets.setToy', { id, toy: true });
  wait(SECOND);
  expect(records(await exported(app, 'csv', id))).toEqual([
    'name | tick | state | action | nutrition | food | toy | fed_after',
    'Pip | 0 | bored |  | 100 | 0 | no | no',
    'Pip | 1 | bored | mope | 97 | 0 | no | yes',
    'Pip | 2 | eating | eat | 99 | 95 | yes | no',
  ]);
});

test('a long trace keeps the last 300 ticks, under their own numbers', async () => {
  const { app, id, jump } = await startWithPet('companion');
  jump(1000 * HOUR);
  const ticks = parse(await exported(app, 'csv', id), { from_line: 2 }).map(([, tick]) => tick);
  expect([ticks.length, ticks[0], ticks.at(-1)]).toEqual([301, '2700', '3000']);
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(1)', "'@SUM(1)"],
  ['<b>', '<b>'],
  ['</svg>&"a,b";=1', '</svg>&"a,b";=1'],
  ['Żółć 猫 🐾', 'Żółć 猫 🐾'],
])('%s stays text as a pet’s name and a state’s', async (name, cell) => {
  const { app, id } = await startWithPet('classic');
  await app.call('pets.rename', { id, name });
  await app.call('petWorkshop.setRow', { index: 3, row: { when: {}, state: name, action: 'wave' } });
  expect(parse(await exported(app, 'csv', id), { bom: true })[1][0]).toBe(cell);
  expect(parse(await exported(app, 'csv'), { bom: true })[1][2]).toBe(cell);
  for (const format of ['svg', 'pdf'] as const) {
    expect(textsOf(await exported(app, format, id))).toContain(`${name}’s state machine`);
    expect(textsOf(await exported(app, format))).toContain(name);
  }
});

test('the SVG is well formed, even with a name that XML cannot hold', async () => {
  const { app, id } = await startWithPet('classic');
  await app.call('pets.rename', { id, name: '<b>&\uffff' });
  expect(new Resvg(await exported(app, 'svg', id), { font: { loadSystemFonts: false } }).width).toBeGreaterThan(500);
});

test('a cancelled dialog prints nothing', async () => {
  const { app, id } = await startWithPet('classic');
  expect(await app.call('pets.export', { id, format: 'pdf' })).toBeNull();
  expect(app.desktop.printPdf).not.toHaveBeenCalled();
});
