// The simulator is loaded by each job that needs it, so that importing this costs nothing.
import { z } from 'zod';
import type { Tasks } from '../../../core/task.ts';
import { pairOf } from '../../../core/validate.ts';
import { actionSchema, stateSchema, type TeamState } from '../model.ts';
import { situationSchema } from '../situation/model.ts';
import { testSchema, type LabJobs } from './model.ts';

const at = z.strictObject({ situation: situationSchema });

export const labJobs: Tasks<LabJobs> = {
  situationIn: {
    input: z.strictObject({ state: stateSchema }),
    run: async ({ state }) => (await import('./board.ts')).situationIn(state as TeamState),
  },
  inspectSituation: { input: at, run: async ({ situation }) => (await import('./board.ts')).inspect(situation) },
  study: { input: at, run: async ({ situation }, progress) => (await import('./study.ts')).study(situation, progress) },
  outcomes: {
    input: at.extend({ actions: pairOf(actionSchema.nullable()) }),
    run: async ({ situation, actions }, progress) =>
      (await import('./outcomes.ts')).outcomesOf(situation, actions, { progress }),
  },
  endgame: {
    input: z.strictObject({ day: z.int().min(0).max(1e6) }),
    run: async ({ day }, progress) => (await import('./endgame.ts')).endgameOf(day, progress),
  },
  testTeams: {
    input: testSchema,
    run: async (asked, progress) => (await import('./team-report.ts')).test(asked, progress),
  },
};
