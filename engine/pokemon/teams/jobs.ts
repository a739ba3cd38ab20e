// The simulator is loaded by each job that needs it, so that importing this costs nothing.
import { z } from 'zod';
import type { Tasks } from '../../core/task.ts';
import { membersSchema } from './team.ts';
import type { BuilderJobs } from './types.ts';

export const builderJobs: Tasks<BuilderJobs> = {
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
};
