import type { Command, ShellCommand } from '../../preload/calls/app.ts';
import { CARDS } from '../games/index.ts';
import { attempt } from '../ui/bridge.ts';
import type { GameCard } from '../ui/game-card.ts';
import { go } from '../ui/route.ts';
import { backUp, restore } from './data-commands.ts';
import type * as Dialogs from './dialogs.ts';

const dialogs = (): Promise<typeof Dialogs> => import('./dialogs.ts');

export async function showHowToPlay(card: GameCard): Promise<void> {
  await (await dialogs()).showHowToPlay(card);
}

/** What the menu's items, and the buttons that mirror them, do. */
export const COMMANDS: Record<ShellCommand, () => unknown> = {
  home: () => go(),
  history: () => go('history'),
  settings: async () => (await dialogs()).showSettings(),
  about: async () => (await dialogs()).showAbout(),
  shortcuts: async () => (await dialogs()).showShortcuts(),
  'back-up': backUp,
  restore,
  'open-match': () => attempt('history.import', null),
};

export async function runCommand(command: Command): Promise<void> {
  const [id, name] = command.split('.');
  if (name === undefined) await COMMANDS[id as ShellCommand]();
  else await (await CARDS.find((card) => card.id === id)?.loadCommands?.())?.[name]();
}
