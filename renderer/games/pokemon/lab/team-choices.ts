import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Team } from '../../../../engine/pokemon/teams/team.ts';
import { query } from '../../../ui/bridge.ts';
import { loadTeams, savedTeams } from '../teams/store.ts';

export interface TeamChoices {
  saved: Team[];
  readyMade: Team[];
}

/** The teams that the Lab's menus offer. One with no Pokémon is left out. */
export function teamChoices(host: ReactiveControllerHost): Task<[], TeamChoices> {
  return new Task(host, {
    args: (): [] => [],
    task: async () => {
      const [readyMade] = await Promise.all([query('teams', 'readyMade', null), loadTeams()]);
      return {
        saved: savedTeams.value
          .filter(({ members }) => members.length > 0)
          .map(({ name, members }) => ({ name, members })),
        readyMade: readyMade.map(({ name, members }) => ({ name: `Ready-made: ${name}`, members })),
      };
    },
  });
}
