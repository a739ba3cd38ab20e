// The simulator is loaded by each job that needs it, so that a review does without it.
import { z } from 'zod';
import type { Analysis } from '../../core/game.ts';
import { estimateChance } from './estimate.ts';
import { membersSchema } from './team.ts';
import type { TeamTypes } from './types.ts';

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
  judge: () => ({ exact: false, grades: false, chance: estimateChance }),
};
