// What a Companion earns. Both counts only rise, so nothing is ever taken away.
import { z } from 'zod';
import { DAY, HOUR } from './pace.ts';
import type { PetState } from './pet.ts';

export const stageSchema = z.enum(['baby', 'youngster', 'grown-up']);
export type Stage = z.infer<typeof stageSchema>;

export const trickSchema = z.enum(['bow', 'twirl', 'balance', 'headstand', 'juggle']);
export type Trick = z.infer<typeof trickSchema>;

const LATER_STAGES = stageSchema.exclude(['baby']).options;

export const milestoneSchema = z.enum([...LATER_STAGES, ...trickSchema.options]);
export type Milestone = z.infer<typeof milestoneSchema>;

export const growthSchema = z.object({
  /** Companion ticks lived in any state but hungry. */
  cared: z.int().min(0),
  /** Those of them spent playing. */
  played: z.int().min(0),
});
export type Growth = z.infer<typeof growthSchema>;

export const CARE_NEEDED: Record<Stage, number> = { baby: 0, youngster: 3 * DAY, 'grown-up': 14 * DAY };

export const PLAY_NEEDED: Record<Trick, number> = {
  bow: 6 * HOUR,
  twirl: 36 * HOUR,
  balance: 120 * HOUR,
  headstand: 200 * HOUR,
  juggle: 400 * HOUR,
};

const MILESTONES = [
  ...LATER_STAGES.map((name) => ({ name, count: 'cared' as const, needed: CARE_NEEDED[name] })),
  ...trickSchema.options.map((name) => ({ name, count: 'played' as const, needed: PLAY_NEEDED[name] })),
];

export function stageOf({ cared }: Growth): Stage {
  return stageSchema.options.findLast((stage) => cared >= CARE_NEEDED[stage]) ?? 'baby';
}

export function tricksOf({ played }: Growth): Trick[] {
  return trickSchema.options.filter((trick) => played >= PLAY_NEEDED[trick]);
}

export function grow({ cared, played }: Growth, state: PetState, ticks: number): Growth {
  return { cared: cared + (state === 'hungry' ? 0 : ticks), played: played + (state === 'playing' ? ticks : 0) };
}

export function milestonesBetween(before: Growth, after: Growth): Milestone[] {
  return MILESTONES.filter(({ count, needed }) => before[count] < needed && after[count] >= needed).map(
    ({ name }) => name,
  );
}
