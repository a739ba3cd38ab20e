import type { Calls } from '../preload/contract.ts';
import { analysisChannels } from './analysis/channels.ts';
import { Tickets } from './analysis/tickets.ts';
import { backupChannels } from './backup/channels.ts';
import type { Context } from './context.ts';
import { fileChannels } from './files/channels.ts';
import { Intake } from './files/intake.ts';
import { gameChannels } from './games/index.ts';
import { historyChannels } from './history/channels.ts';
import { Reviews } from './history/reviews.ts';
import { statisticsChannels } from './history/statistics-channels.ts';
import type { Channels } from './ipc/channel.ts';
import { dispatcher, type Dispatch } from './ipc/dispatch.ts';
import { trashChannels } from './ipc/trash-channels.ts';
import { matchChannels } from './matches/channels.ts';
import { Matches } from './matches/matches.ts';
import { playerChannels } from './players/channels.ts';
import { GamesNight } from './players/night.ts';
import { Players } from './players/players.ts';
import type { Saves } from './saves.ts';
import type { Shared } from './shared.ts';
import type { DataFolder } from './storage/data-folder.ts';
import { packOldMatches } from './storage/old-matches.ts';
import { Trash } from './storage/trash.ts';

export interface Services {
  channels: Channels<Calls>;
  dispatch: Dispatch;
  data: DataFolder;
  intake: Intake;
  tickets: Tickets;
  stop(): void;
}

/** What the services are given from outside. */
export type Dependencies = Omit<Context, 'data' | 'trash' | 'stopping'> & {
  /** Stops the services and starts them again, as restoring a backup needs. */
  reopen(): void;
};

/** Builds everything that screens can call. */
export function startServices(saves: Saves, { reopen, ...dependencies }: Dependencies): Services {
  const { desktop } = dependencies;
  const { data, files } = saves;
  const stopper = new AbortController();
  const context: Context = {
    ...dependencies,
    data,
    trash: new Trash(data, dependencies.now),
    stopping: stopper.signal,
  };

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
    ...saves.channels,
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
  data.attempt(() => matches.recover());
  data.attempt(() => context.trash.purge());
  packOldMatches(data, files, stopper.signal);

  return {
    channels,
    dispatch: dispatcher(channels, (error) => data.logError(error)),
    data,
    intake,
    tickets,
    stop() {
      tickets.cancelAll();
      stopper.abort();
    },
  };
}
