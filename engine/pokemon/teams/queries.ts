import { z } from 'zod';
import type { Tasks } from '../../core/task.ts';
import { READY_MADE } from './ready-made.ts';
import { spreadSchema, withDerivedHp } from './team.ts';
import type { TeamQueries } from './types.ts';

export const queries: Tasks<TeamQueries> = {
  readyMade: { input: z.null(), run: () => READY_MADE },
  withDerivedHp: { input: spreadSchema, run: withDerivedHp },
};
