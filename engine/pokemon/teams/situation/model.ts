// A situation is a position of a team battle, described in plain data. `build.ts` makes a battle of it.
// It holds only what both players could see, so the length of a sleep or a trap is left to the dice.
import { z } from 'zod';
import { pairOf } from '../../../core/validate.ts';
import { MAX_TEAM_SIZE, memberSchema, STATUSES, type Member } from '../team.ts';

export const STAGED = ['atk', 'def', 'spa', 'spe', 'accuracy', 'evasion'] as const;
/** The effects that are simply there or not, by the simulator's names. */
export const FLAGS = [
  'reflect',
  'lightscreen',
  'mist',
  'focusenergy',
  'leechseed',
  'confusion',
  'mustrecharge',
  'rage',
  'invulnerability',
] as const;

const word = z.string().max(80);
const share = z.number().min(0).max(1);
const count = z.int().min(0).max(9999);
const place = z.int().min(0).lt(MAX_TEAM_SIZE);

const standingSchema = z.strictObject({
  member: memberSchema,
  /** As a share of its full health. */
  health: share,
  status: z.enum(STATUSES).nullable(),
  /** Turns lost to its present sleep. */
  slept: count,
  /** It is asleep by its own Rest. */
  isResting: z.boolean(),
  /** PP used, by move. */
  spent: z.record(word, count),
});

/** What the Pokémon that is out loses when it leaves. */
const passingSchema = z.strictObject({
  stages: z.partialRecord(z.enum(STAGED), z.int().min(-6).max(6)),
  flags: z.array(z.enum(FLAGS)).max(FLAGS.length),
  /** What is left of it, as a share. */
  substitute: share.optional(),
  /** How often Toxic has struck. */
  toxic: count.optional(),
  /** How often paralysis has quartered its speed, and a burn halved its attack. Left out, once if it has that status. */
  penalties: z.strictObject({ spe: count, atk: count }).optional(),
  /** These name a move. */
  charging: word.optional(),
  rampaging: word.optional(),
  disabled: word.optional(),
  mimicked: word.optional(),
  /** What Bide has stored, as a share of its user's full health. */
  biding: z.number().min(0).optional(),
  /** Its Wrap or the like goes on. `damage` is that of a hit, as a share of the other's full health. */
  holding: z.strictObject({ move: word, hits: z.int().min(1).max(4), damage: share }).optional(),
  /** The place of the other side's Pokémon that Transform has copied. */
  copyOf: place.optional(),
  types: z.array(word).min(1).max(2).optional(),
});

const squadSchema = z
  .strictObject({
    team: z.array(standingSchema).min(1).max(MAX_TEAM_SIZE),
    active: place,
    passing: passingSchema,
    /** What Counter and Mirror Move answer. */
    lastMove: word.optional(),
  })
  .refine(({ team, active }) => active < team.length, 'names a Pokémon that is not there');

export const situationSchema = z.strictObject({
  turn: count,
  squads: pairOf(squadSchema),
  /** What Counter doubles: a share of the full health of one Pokémon. */
  lastBlow: z.strictObject({ side: z.literal([0, 1]), place, share }).optional(),
});

export type Situation = z.infer<typeof situationSchema>;
export type Squad = z.infer<typeof squadSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type Passing = z.infer<typeof passingSchema>;
export type Flag = (typeof FLAGS)[number];
export type Staged = (typeof STAGED)[number];

export const nothingPassing = (): Passing => ({ stages: {}, flags: [] });

export const membersOf = ({ team }: Squad): Member[] => team.map(({ member }) => member);

function unhurt(member: Member): Standing {
  return { member, health: 1, status: null, slept: 0, isResting: false, spent: {} };
}

/** Before a battle's first turn. */
export function freshSquad(members: Member[]): Squad {
  return { team: members.map(unhurt), active: 0, passing: nothingPassing() };
}
