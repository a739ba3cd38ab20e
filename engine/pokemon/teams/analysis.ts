// The simulator is loaded by each job that needs it, so that a review does without it.
import { z } from 'zod';
import type { Analysis } from '../../core/game.ts';
import { estimateChance } from './estimate.ts';
import type { TeamTypes } from './game.ts';
import type { Catalog } from './sim/catalog.ts';
import type { TeamProblem } from './sim/legality.ts';
import type { TeamReading } from './sim/showdown-text.ts';
import { membersSchema, type Member } from './team.ts';

export interface TeamJobs {
  catalog(input: null): Catalog;
  /** Reads a team in Showdown's text format. */
  read(input: { text: string }): TeamReading;
  /** What keeps a team from battling, and the team as Showdown's text. */
  inspect(input: { members: Member[] }): { problems: TeamProblem[]; text: string };
}

export const analysis: Analysis<TeamTypes> = {
  jobs: {
    catalog: { input: z.null(), run: async () => (await import('./sim/catalog.ts')).catalog() },
    read: {
      input: z.strictObject({ text: z.string() }),
      run: async ({ text }) => (await import('./sim/showdown-text.ts')).readTeam(text),
    },
    inspect: {
      input: z.strictObject({ members: membersSchema }),
      async run({ members }) {
        const { teamProblems } = await import('./sim/legality.ts');
        const { writeTeam } = await import('./sim/showdown-text.ts');
        return { problems: teamProblems(members), text: writeTeam(members) };
      },
    },
  },
  search: async (state, dice, progress) => (await import('./computer/choose.ts')).computerChoice(state, dice, progress),
  judge: () => ({ exact: false, chance: estimateChance }),
};
