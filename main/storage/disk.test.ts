import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../testing.ts';
import { onDisk, writeOwn, writeWhole } from './disk.ts';

it('on Windows, waits for a virus scanner to let go of a file', () => {
  const file = path.join(scratchFolder(), 'held.txt');
  const held = () => {
    throw Object.assign(new Error('held'), { code: 'EPERM', syscall: 'rename' });
  };
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(held).mockImplementationOnce(held);
  writeWhole(file, 'new');
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});

it('says that a folder is read-only, although the recursive mkdir would call it missing', () => {
  const file = path.join(scratchFolder(), 'saves', 'matches', 'a.json');
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(fs, 'mkdirSync').mockImplementation((_folder, options) => {
    throw Object.assign(new Error('Refused'), { syscall: 'mkdir', code: options ? 'ENOENT' : 'EROFS' });
  });
  expect(() => onDisk('It was not saved', () => writeOwn(file, ''))).toThrow('because the folder is read-only');
});

it.skipIf(process.platform === 'win32')('syncs the folder after a rename', () => {
  const folder = scratchFolder();
  const file = path.join(folder, 'a.json');
  const synced = [];
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(fs, 'fsyncSync').mockImplementation(
    (handle) => void synced.push([fs.fstatSync(handle).ino, fs.existsSync(file)]),
  );
  writeOwn(file, '');
  expect(synced.at(-1)).toEqual([fs.statSync(folder).ino, true]);
});
