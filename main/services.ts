import type { Calls } from '../preload/contract.ts';
import { analysisChannels } from './analysis/channels.ts';
import { Tickets } from './analysis/tickets.ts';
import { backupChannels } from './backup/channels.ts';
import { finishRestore } from './backup/swap.ts';
import type { Context } from './context.ts';
import { historyChannels } from './history/channels.ts';
import { appChannels } from './ipc/app-channels.ts';
import type { Channels } from './ipc/channel.ts';
import { dispatcher, type Dispatch } from './ipc/dispatch.ts';
import { matchChannels } from './matches/channels.ts';
import { Matches } from './matches/matches.ts';
import { petChannels } from './pets/channels.ts';
import { rosterChannels } from './roster/channels.ts';
import { rosterHosts } from './roster/hosts.ts';
import { Roster } from './roster/roster.ts';
import { openSettings, settingsChannels, type SettingsDocument } from './settings/settings.ts';
import { sheetChannels } from './sheets/channels.ts';
import { Inbox } from './sheets/inbox.ts';
import { Alerts } from './storage/alerts.ts';
import { DataFolder } from './storage/data-folder.ts';
import { MatchFiles } from './storage/match-files.ts';
import { teamChannels } from './teams/channels.ts';

export interface Services {
  channels: Channels<Calls>;
  dispatch: Dispatch;
  data: DataFolder;
  settings: SettingsDocument;
  inbox: Inbox;
  tickets: Tickets;
  stop(): void;
}

/** What the services are given from outside. */
export type Surroundings = Omit<Context, 'data' | 'stopping'> & {
  root: string;
  /** Stops the services and starts them again, as restoring a backup needs. */
  reopen(): void;
};

/** Opens the player's data and builds everything that screens can call. */
export function startServices({ root, reopen, ...surroundings }: Surroundings): Services {
  const { desktop } = surroundings;
  const stopper = new AbortController();
  const data = new DataFolder(root, new Alerts((alerts) => desktop.tell('alerts', alerts)));
  const context: Context = { ...surroundings, data, stopping: stopper.signal };

  if (!data.attempt(() => finishRestore(data)))
    data.alerts.raise('A backup could not be put in place. Close what is using the data folder, and restart Dicehall.');
  const settings = openSettings(data);
  const roster = new Roster(data);
  const matches = new Matches(context, new MatchFiles(data), rosterHosts(roster));
  const inbox = new Inbox(desktop, roster);
  const tickets = new Tickets(desktop);
  desktop.applyTheme(settings.value.theme);
  matches.settleClaims();
  data.attempt(() => matches.files.purgeDeleted());

  const channels: Channels<Calls> = {
    ...appChannels(context),
    ...settingsChannels(context, settings),
    ...backupChannels(context, reopen),
    ...matchChannels(matches),
    ...historyChannels(context, matches, tickets),
    ...analysisChannels(context, tickets),
    ...rosterChannels(context, roster, () => matches.settleClaims()),
    ...sheetChannels(context, roster, inbox),
    ...petChannels(context),
    ...teamChannels(context),
  };
  return {
    channels,
    dispatch: dispatcher(channels, (error) => data.logError(error)),
    data,
    settings,
    inbox,
    tickets,
    stop() {
      tickets.cancelAll();
      stopper.abort();
    },
  };
}
