// How far a pet has come and what is next, as a screen shows it.
import { describeTicks } from './describe.ts';
import {
  CARE_NEEDED,
  PLAY_NEEDED,
  stageOf,
  stageSchema,
  trickSchema,
  type Growth,
  type Stage,
  type Trick,
} from './growth.ts';

export interface Progress {
  stage: Stage;
  /** Each with the time still needed, in words, or null once it is reached. */
  stages: { stage: Stage; needs: string | null }[];
  tricks: { trick: Trick; needs: string | null }[];
  /** How much of the way to the next stage is done, from 0 to 1. */
  share: number;
}

const remaining = (ticks: number): string | null => (ticks > 0 ? describeTicks(ticks) : null);

export function progressOf(growth: Growth): Progress {
  const { cared, played } = growth;
  const stage = stageOf(growth);
  const next = Object.values(CARE_NEEDED).find((needed) => needed > cared);
  return {
    stage,
    stages: stageSchema.options.map((stage) => ({ stage, needs: remaining(CARE_NEEDED[stage] - cared) })),
    tricks: trickSchema.options.map((trick) => ({ trick, needs: remaining(PLAY_NEEDED[trick] - played) })),
    share: next ? (cared - CARE_NEEDED[stage]) / (next - CARE_NEEDED[stage]) : 1,
  };
}
