import { z } from 'zod';
import { bothSides } from '../../core/sides.ts';
import type { Tasks } from '../../core/task.ts';
import { pairOf } from '../../core/validate.ts';
import { writePosition } from './lab/position-text.ts';
import { READY_MADE } from './ready-made.ts';
import { freshSquad, situationSchema } from './situation/model.ts';
import { membersSchema, spreadSchema, withDerivedHp } from './team.ts';
import type { TeamQueries } from './types.ts';

export const queries: Tasks<TeamQueries> = {
  readyMade: { input: z.null(), run: () => READY_MADE },
  withDerivedHp: { input: spreadSchema, run: withDerivedHp },
  positionText: { input: situationSchema, run: writePosition },
  opening: {
    input: pairOf(membersSchema.min(1, 'A team needs at least one Pokémon.')),
    run: (teams) => ({ turn: 1, squads: bothSides((side) => freshSquad(teams[side])) }),
  },
};
