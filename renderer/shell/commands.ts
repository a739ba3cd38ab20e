import type { Command } from '../../preload/calls/app.ts';
import { attempt } from '../ui/bridge.ts';
import type { GameCard } from '../ui/game-card.ts';
import { go } from '../ui/route.ts';
import { reportSaved } from '../ui/toasts.ts';
import type * as Dialogs from './dialogs.ts';
import { runSheetCommand } from './intake.ts';

const dialogs = (): Promise<typeof Dialogs> => import('./dialogs.ts');

export async function showHowToPlay(card: GameCard): Promise<void> {
  await (await dialogs()).showHowToPlay(card);
}

/** What the menu's items, and the buttons that mirror them, do. */
export const COMMANDS: Record<Command, () => unknown> = {
  home: () => go(),
  history: () => go('history'),
  settings: async () => (await dialogs()).showSettings(),
  about: async () => (await dialogs()).showAbout(),
  shortcuts: async () => (await dialogs()).showShortcuts(),
  'back-up': async () => reportSaved(await attempt('backup.save', null)),
  restore: () => attempt('backup.restore', null),
  async 'open-match'() {
    const opened = await attempt('history.import', null);
    if (opened) go('review', opened.id);
  },
  'open-sheets': () => runSheetCommand('open-sheets'),
  'save-sheet': () => runSheetCommand('save-sheet'),
  'save-party': () => runSheetCommand('save-party'),
};
