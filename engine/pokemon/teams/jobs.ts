// The simulator is loaded by each job that needs it, so that importing this costs nothing.
import { z } from 'zod';
import type { Tasks } from '../../core/task.ts';
import { membersSchema } from './team.ts';
import type { BuilderJobs } from './types.ts';

export const builderJobs: Tasks<BuilderJobs> = {
  catalog: { input: z.null(), run: async () => (await import('./sim/catalog.ts')).catalog() },
  read: {
    input: z.strictObject({ text: z.string() }),
    run: async ({ text }) => (await import('./text/read.ts')).readTeams(text),
  },
  inspect: {
    input: z.strictObject({ members: membersSchema }),
    run: async ({ members }) => (await import('./sim/inspect.ts')).inspect(members),
  },
  verdicts: {
    input: z.strictObject({ teams: z.array(membersSchema) }),
    async run({ teams }, progress) {
      const { verdictOn } = await import('./sim/inspect.ts');
      return teams.map((members, index) => {
        progress(index / teams.length);
        return verdictOn(members);
      });
    },
  },
};
