import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../testing.ts';
import { writeWhole } from './disk.ts';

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
