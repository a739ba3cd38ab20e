// The first part of the services: the player's data, and all that Home needs of it before it can be used.
import { z } from 'zod';
import type { AppCalls } from '../preload/calls/app.ts';
import type { MatchCalls } from '../preload/calls/matches.ts';
import type { SettingsCalls } from '../preload/calls/settings.ts';
import { finishRestore } from './backup/swap.ts';
import type { Desktop } from './desktop.ts';
import { GAME_MENU } from './games/menus.ts';
import { appChannels } from './ipc/app-channels.ts';
import type { Channels } from './ipc/channel.ts';
import { latestUnfinished } from './matches/listings.ts';
import { openSettings, settingsChannels, type SettingsDocument } from './settings/settings.ts';
import { Alerts } from './storage/alerts.ts';
import { DataFolder } from './storage/data-folder.ts';
import { MatchFiles } from './storage/match-files.ts';

export interface Saves {
  data: DataFolder;
  settings: SettingsDocument;
  files: MatchFiles;
  channels: Channels<AppCalls & SettingsCalls & Pick<MatchCalls, 'match.unfinished'>>;
}

export function openSaves(root: string, desktop: Desktop): Saves {
  const data = new DataFolder(root, new Alerts((alerts) => desktop.tell('alerts', alerts)));
  if (!data.attempt(() => finishRestore(data)))
    data.alerts.raise(
      'The backup could not be put in place, so your data is as it was. Close what is using the data folder, and restore again.',
    );
  const settings = openSettings(data);
  const files = new MatchFiles(data);
  desktop.applyTheme(settings.value.theme);
  // A match that a crash left over but open is only passed over here. The services close it, once its game can be paid.
  const unfinished = { input: z.null(), run: () => latestUnfinished({ files, closeIfOver: () => false }) };
  return {
    data,
    settings,
    files,
    channels: {
      ...appChannels(data, desktop, GAME_MENU),
      ...settingsChannels(desktop, settings),
      'match.unfinished': unfinished,
    },
  };
}
