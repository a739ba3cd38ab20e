import type { Calls } from '../preload/contract.ts';
import { analysisChannels } from './analysis/channels.ts';
import { Tickets } from './analysis/tickets.ts';
import { backupChannels } from './backup/channels.ts';
import { finishRestore } from './backup/swap.ts';
import type { Context } from './context.ts';
import { fileChannels } from './files/channels.ts';
import { Intake } from './files/intake.ts';
import { gameChannels } from './games/index.ts';
import { GAME_MENU } from './games/menus.ts';
import { historyChannels } from './history/channels.ts';
import { Reviews } from './history/reviews.ts';
import { statisticsChannels } from './history/statistics-channels.ts';
import { appChannels } from './ipc/app-channels.ts';
import type { Channels } from './ipc/channel.ts';
import { dispatcher, type Dispatch } from './ipc/dispatch.ts';
import { trashChannels } from './ipc/trash-channels.ts';
import { matchChannels } from './matches/channels.ts';
import { Matches } from './matches/matches.ts';
import { playerChannels } from './players/channels.ts';
import { GamesNight } from './players/night.ts';
import { Players } from './players/players.ts';
import { openSettings, settingsChannels, type SettingsDocument } from './settings/settings.ts';
import type { Shared } from './shared.ts';
import { Alerts } from './storage/alerts.ts';
import { DataFolder } from './storage/data-folder.ts';
import { MatchFiles } from './storage/match-files.ts';
import { packOldMatches } from './storage/old-matches.ts';
import { Trash } from './storage/trash.ts';

export interface Services {
  channels: Channels<Calls>;
  dispatch: Dispatch;
  data: DataFolder;
  settings: SettingsDocument;
  intake: Intake;
  tickets: Tickets;
  stop(): void;
}

/** What the services are given from outside. */
export type Dependencies = Omit<Context, 'data' | 'trash' | 'stopping'> & {
  root: string;
  /** Stops the services and starts them again, as restoring a backup needs. */
  reopen(): void;
};

/** Opens the player's data and builds everything that screens can call. */
export function startServices({ root, reopen, ...dependencies }: Dependencies): Services {
  const { desktop } = dependencies;
  const stopper = new AbortController();
  const data = new DataFolder(root, new Alerts((alerts) => desktop.tell('alerts', alerts)));
  const context: Context = {
    ...dependencies,
    data,
    trash: new Trash(data, dependencies.now),
    stopping: stopper.signal,
  };

  if (!data.attempt(() => finishRestore(data)))
    data.alerts.raise(
      'The backup could not be put in place, so your data is as it was. Close what is using the data folder, and restore again.',
    );
  const settings = openSettings(data);
  const files = new MatchFiles(data);
  const players = new Players(context, files);
  const night = new GamesNight(data, players);
  const matches = new Matches(context, files, (id, seats) => {
    const personIds = players.seat(seats);
    data.attempt(() => night.noteMatch(id, personIds ?? []));
    return personIds;
  });
  const intake = new Intake(desktop);
  const tickets = new Tickets(desktop);
  const shared: Shared = {
    ...context,
    matches,
    reviews: new Reviews(context, matches.files),
    players,
    tickets,
    intake,
  };

  const channels: Channels<Calls> = {
    ...appChannels(data, desktop, GAME_MENU),
    ...settingsChannels(desktop, settings),
    ...backupChannels({ ...shared, files }, reopen),
    ...trashChannels(context.trash),
    ...fileChannels(intake),
    ...matchChannels(matches, tickets, (id) => players.namesNow(id)),
    ...historyChannels(shared),
    ...statisticsChannels(shared),
    ...playerChannels(shared, night),
    ...analysisChannels(context.analyst, tickets),
    ...gameChannels(shared),
  };
  desktop.applyTheme(settings.value.theme);
  data.attempt(() => matches.recover());
  data.attempt(() => context.trash.purge());
  packOldMatches(data, files, stopper.signal);

  return {
    channels,
    dispatch: dispatcher(channels, (error) => data.logError(error)),
    data,
    settings,
    intake,
    tickets,
    stop() {
      tickets.cancelAll();
      stopper.abort();
    },
  };
}
