import { attempt } from '../ui/bridge.ts';
import { reportSaved } from '../ui/toasts.ts';

export async function backUp(): Promise<void> {
  reportSaved(await attempt('backup.save', null));
}

export async function restore(): Promise<void> {
  await attempt('backup.restore', null);
}
