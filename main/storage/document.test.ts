import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { canLimitFileSize, scratchFolder, snapshot, withLittleRoom } from '../testing.ts';
import { Alerts } from './alerts.ts';
import { DataFolder } from './data-folder.ts';
import { Document } from './document.ts';

function notes(migrations?: ((older: unknown) => unknown)[]) {
  const data = new DataFolder(scratchFolder(), new Alerts(() => undefined));
  const open = () =>
    new Document(data, { name: 'notes', title: 'notes', schema: z.array(z.string()), empty: [], migrations });
  mkdirSync(data.saves);
  return { data, open, file: path.join(data.saves, 'notes.json'), spare: path.join(data.spares, 'notes.json') };
}

it('runs the migrations that an older file needs, in order', () => {
  const { open, file } = notes([(text) => `${text},one`, (text) => `${text},two`.split(',')]);
  writeFileSync(file, '{"format":1,"data":"old"}');
  expect(open().value).toEqual(['old', 'one', 'two']);
  writeFileSync(file, '{"format":2,"data":"old"}');
  expect(open().value).toEqual(['old', 'two']);
});

it('reads and rewrites a file that an editor gave a byte-order mark', () => {
  const { open, file, data } = notes();
  writeFileSync(file, '\ufeff{"format":1,"data":["a"]}');
  const document = open();
  document.write([...document.value, 'b']);
  expect([open().value, data.alerts.list()]).toEqual([['a', 'b'], []]);
});

it('keeps both copies when both are damaged', () => {
  const { open, file, spare, data } = notes();
  open().write(['a']);
  writeFileSync(file, 'first wreck');
  writeFileSync(spare, 'second wreck');
  open().write(['b']);
  expect(Object.values(snapshot(path.join(data.root, 'damaged'))).sort()).toEqual(['first wreck', 'second wreck']);
  expect(data.alerts.list()[0].message).toContain('no good copy');
});

it('brings back a missing file, and brings a lagging spare up to date', () => {
  const { open, file, spare } = notes();
  open().write(['a']);
  writeFileSync(file, '{"format":1,"data":["a","b"]}');
  open();
  expect(readFileSync(spare, 'utf8')).toContain('"b"');
  rmSync(file);
  expect(open().value).toEqual(['a', 'b']);
});

it('refuses a write that cannot be made, and keeps the old value', () => {
  const { open, data } = notes();
  const document = open();
  rmSync(data.saves, { recursive: true });
  writeFileSync(data.saves, '');
  expect(() => document.write(['a'])).toThrow(/^Your notes could not be saved, because/);
  expect(document.value).toEqual([]);
});

it.skipIf(!canLimitFileSize)('leaves the file whole when the disk fills during a write', async () => {
  const { open, file } = notes();
  const document = open();
  document.write(['a']);
  const before = readFileSync(file, 'utf8');
  await withLittleRoom(1000, async () => {
    for (let tries = 0; tries < 2; tries++)
      expect(() => document.write(['b'.repeat(5000)])).toThrow('the disk is full');
  });
  expect([readFileSync(file, 'utf8'), document.value]).toEqual([before, ['a']]);
});

it('notices one changed letter, and does not copy it over the spare', () => {
  const { open, file, data } = notes();
  open().write(['Ada']);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Ada', 'Eda'));
  expect([open().value, data.alerts.list().length]).toEqual([['Ada'], 1]);
});

it('refuses to grow past what a backup can restore', () => {
  const document = notes().open();
  expect(() => document.write(['a'.repeat(2 ** 25)])).toThrow('no room for more');
});
