import type { Catalog } from '../../../../engine/pokemon/teams/sim/catalog.ts';
import type { SavedTeam, TeamDraft } from '../../../../preload/games/teams.ts';
import { request } from '../../../ui/bridge.ts';
import { Mirror } from '../../../ui/mirror.ts';
import { go } from '../../../ui/route.ts';
import { Store } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';

export const savedTeams = new Mirror<SavedTeam[]>([]);

/** The id of a team that the lobby should pick for the player, until it has. */
export const teamToPick = new Store('');

export function showTeam({ id }: SavedTeam, needsMending: boolean): void {
  teamToPick.set(id);
  go('pokemon', 'teams', ...(needsMending ? [id] : []));
}

let catalog: Promise<Catalog> | undefined;

/** The first call loads the simulator in the worker, which also readies it for the computer's first move. */
export function loadCatalog(): Promise<Catalog> {
  const job = { game: 'teams', name: 'catalog', input: null, ticket: crypto.randomUUID(), urgency: 'live' } as const;
  catalog ??= (request('game.job', job) as Promise<Catalog>).catch((error: unknown) => {
    catalog = undefined;
    throw error;
  });
  return catalog;
}

export async function loadTeams(): Promise<void> {
  savedTeams.set(await request('teams.list', null));
}

export async function createTeam(draft: TeamDraft): Promise<SavedTeam | undefined> {
  return (await savedTeams.change('teams.create', draft)) ? savedTeams.value.at(-1) : undefined;
}

export async function deleteTeam({ id, revision, name }: SavedTeam): Promise<void> {
  if (!(await savedTeams.change('teams.delete', { id, revision }))) return;
  toast(`${name} was deleted.`, { undo: () => savedTeams.change('teams.undelete', { id }) });
}
