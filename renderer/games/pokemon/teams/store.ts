import type { Catalog } from '../../../../engine/pokemon/teams/sim/catalog.ts';
import type { SavedTeam, TeamDraft } from '../../../../preload/calls/teams.ts';
import { attempt, request } from '../../../ui/bridge.ts';
import { Store } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';

export const savedTeams = new Store<SavedTeam[]>([]);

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

function adopt(teams: SavedTeam[] | undefined): SavedTeam[] | undefined {
  if (teams) savedTeams.set(teams);
  return teams;
}

export async function createTeam(draft: TeamDraft): Promise<SavedTeam | undefined> {
  return adopt(await attempt('teams.create', draft))?.at(-1);
}

export async function deleteTeam({ id, revision, name }: SavedTeam): Promise<void> {
  if (!adopt(await attempt('teams.delete', { id, revision }))) return;
  toast(`${name} deleted.`, { undo: async () => adopt(await attempt('teams.undelete', { id })) });
}
