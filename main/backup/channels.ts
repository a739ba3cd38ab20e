import path from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import type { BackupCalls } from '../../preload/calls/backup.ts';
import type { Context } from '../context.ts';
import type { FileKind } from '../desktop.ts';
import type { Channels } from '../ipc/channel.ts';
import { onDisk, readChosen, writeChosen, writeWhole } from '../storage/disk.ts';
import { collect, MAX_BACKUP_BYTES, pack, unpack } from './archive.ts';
import { stageRestore } from './swap.ts';

const EXTENSION = 'dicehall-backup';
const kind: FileKind = { name: 'Dicehall backups', extensions: [EXTENSION] };

function checkSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES) throw new Refusal('too-large', 'That file is larger than 2 GB, which no backup is.');
}

/** `reopen` stops the services and starts them again. */
export function backupChannels({ data, desktop, now }: Context, reopen: () => void): Channels<BackupCalls> {
  const packSaves = (): Promise<Buffer> =>
    pack(onDisk('Your data could not be read', () => collect(data.saves, now())));

  async function save(): Promise<string | null> {
    const fileName = `Dicehall ${new Date(now()).toLocaleDateString('sv')}.${EXTENSION}`;
    const file = await desktop.chooseSavePath({ title: 'Back up everything', kind, fileName });
    return file && writeChosen(file, await packSaves());
  }

  async function restore(): Promise<string | null> {
    const [file] = await desktop.chooseFiles({ title: 'Restore', kind, many: false });
    if (!file) return null;
    const archive = await unpack(readChosen(file, checkSize));
    const answer = await desktop.ask({
      message: `Restore the backup of ${new Date(archive.madeAt).toLocaleString('en', { dateStyle: 'long', timeStyle: 'short' })}?`,
      detail:
        'It replaces your characters, pets, teams, matches and settings. A copy of those is kept in the data folder first.',
      answers: ['Restore', 'Cancel'],
    });
    if (answer !== 0) return null;
    const replaced = await packSaves();
    onDisk('Nothing was restored', () => {
      writeWhole(data.uniquePath('replaced', `before-restore.${EXTENSION}`), replaced);
      stageRestore(data, archive);
    });
    reopen();
    return path.basename(file);
  }

  return { 'backup.save': { input: z.null(), run: save }, 'backup.restore': { input: z.null(), run: restore } };
}
