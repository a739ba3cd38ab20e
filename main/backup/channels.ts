import path from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import type { BackupCalls } from '../../preload/calls/backup.ts';
import type { Desktop, FileKind } from '../desktop.ts';
import type { Incoming } from '../files/incoming.ts';
import { receiveEach, type Intake, type Reader } from '../files/intake.ts';
import { done, type Channels } from '../ipc/channel.ts';
import { explained, onDisk } from '../storage/disk.ts';
import { BACKUP, isBackup } from './contents.ts';
import type { Saves } from './save.ts';
import { draftPath, remove, stageRestore } from './swap.ts';

const kind: FileKind = { name: 'Dicehall backups', extensions: [BACKUP] };

interface Needs extends Saves {
  desktop: Desktop;
  intake: Intake;
}

/** `reopen` stops the services and starts them again. The zip libraries are loaded on first use. */
export function backupChannels(needs: Needs, reopen: () => void): Channels<BackupCalls> {
  const { data, desktop, intake, now } = needs;

  /** The screen shows the progress, and takes no input, until `work` ends. */
  async function showing<T>(doing: string, work: (progress: (share: number) => void) => Promise<T>): Promise<T> {
    let shown = -1;
    const progress = (share: number): void => {
      const percent = Math.floor(share * 100);
      if (percent > shown) desktop.tell('backup', { doing, percent: (shown = percent) });
    };
    progress(0);
    return work(progress).finally(() => desktop.tell('backup', null));
  }

  async function alone<T>(work: () => Promise<T>): Promise<T> {
    if (data.isBackingUp) throw new Refusal('busy', 'Wait for the backup or restore that is under way.');
    data.isBackingUp = true;
    return work().finally(() => (data.isBackingUp = false));
  }

  async function saveTo(file: string, doing: string, failure: string): Promise<void> {
    const { saveBackup } = await import('./save.ts');
    await showing(doing, (progress) => saveBackup(needs, file, progress)).catch((error: unknown) =>
      Promise.reject(explained(failure, error)),
    );
  }

  async function save(): Promise<string | null> {
    const fileName = `Dicehall ${new Date(now()).toLocaleDateString('sv')}.${BACKUP}`;
    const file = await desktop.chooseSavePath({ title: 'Back up everything', kind, fileName });
    if (file) await saveTo(file, 'Backing up', `${path.basename(file)} was not saved`);
    return file && path.basename(file);
  }

  async function restore(file: Incoming): Promise<[]> {
    const { unpackBackup } = await import('./unpack.ts');
    const draft = draftPath(data);
    try {
      await remove(draft);
      const madeAt = await showing('Checking the backup', (progress) => unpackBackup(data, file, draft, progress));
      const answer = await desktop.ask({
        message: `Restore the backup of ${new Date(madeAt).toLocaleString('en', { dateStyle: 'long', timeStyle: 'short' })}?`,
        detail:
          'It replaces all that you have in Dicehall, and your settings. A copy of that is kept in the data folder first.',
        answers: ['Restore', 'Cancel'],
      });
      if (answer !== 0) return [];
      const failure = 'Nothing was restored';
      const replaced = onDisk(failure, () => data.uniquePath('replaced', `before-restore.${BACKUP}`));
      await saveTo(replaced, 'Keeping a copy of what it replaces', failure);
      onDisk(failure, () => stageRestore(data));
      reopen();
      return [];
    } finally {
      await remove(draft).catch((error: unknown) => data.logError(error));
    }
  }

  const reader: Reader = {
    recognises: ({ bytes }) => isBackup(bytes),
    receive: (files) =>
      receiveEach(files, (file) =>
        files.length === 1
          ? alone(() => restore(file))
          : Promise.reject(new Refusal('many', 'Open one backup at a time.')),
      ),
  };
  intake.register(reader);
  return {
    'backup.save': { input: z.null(), run: () => alone(save) },
    'backup.restore': {
      input: z.null(),
      run: done(() => intake.choose({ title: 'Restore', kind, many: false }, reader)),
    },
  };
}
