// It loads the simulator, so only a worker imports it.
import { z } from 'zod';
import type { Analysis } from '../core/game.ts';
import { analysis as teamAnalysis } from '../pokemon/teams/analysis.ts';
import { SPECIES } from '../pokemon/teams/sim/legality.ts';
import { estimate, goodParty } from './estimate.ts';
import { teamsOf } from './members.ts';
import { partySchema, runActionSchema, runSchema } from './model.ts';
import { act, newRun } from './rules.ts';
import type { LeagueTypes } from './types.ts';
import { lookOf, viewOf } from './view.ts';

/** For each party that a suggestion tries. */
const BATTLES = 100;

const withParty = z.strictObject({ run: runSchema, party: partySchema });

export const analysis: Analysis<LeagueTypes> = {
  ...(teamAnalysis as unknown as Analysis<LeagueTypes>),
  jobs: {
    begin: { input: runSchema.pick({ seed: true, mode: true, starter: true }), run: newRun },
    act: {
      input: z.strictObject({ run: runSchema, action: runActionSchema }),
      run: ({ run, action }) => act(run, action),
    },
    view: { input: runSchema, run: viewOf },
    teams: { input: withParty, run: ({ run, party }) => teamsOf(run, party) },
    estimate: { input: withParty, run: ({ run, party }) => estimate(run, party) },
    suggest: { input: runSchema, run: (run) => goodParty(run, BATTLES) },
    pokedex: { input: z.null(), run: () => SPECIES.map(lookOf) },
  },
};
