import { z } from 'zod';

export const MAX_TEAM_SIZE = 6;
export const MAX_MOVES = 4;
export const STATUSES = ['brn', 'frz', 'par', 'psn', 'tox', 'slp'] as const;

export type Status = (typeof STATUSES)[number];

const word = z.string().max(80);
const stat = z.int().min(0).max(255);
export const spreadSchema = z.strictObject({ hp: stat, atk: stat, def: stat, spa: stat, spd: stat, spe: stat });

/** Only the shape: whether a Pokémon is legal is for the simulator to say. */
export const memberSchema = z.strictObject({
  species: word,
  nickname: word.default(''),
  level: z.int().min(1).max(100).default(100),
  moves: z.array(word).max(MAX_MOVES),
  /** Left out, both are at their highest. */
  evs: spreadSchema.optional(),
  ivs: spreadSchema.optional(),
});

export const membersSchema = z.array(memberSchema).max(MAX_TEAM_SIZE);

export type Spread = z.infer<typeof spreadSchema>;
export type Member = z.infer<typeof memberSchema>;

export const teamSchema = z.object({
  name: z.string(),
  /** Showdown's name for the format that it came from, unless that is `gen1ou`. */
  format: z
    .string()
    .regex(/^gen1[a-z0-9]{0,60}$/)
    .optional(),
  members: membersSchema,
});

export type Team = z.infer<typeof teamSchema>;

export const USUAL_FORMAT = 'gen1ou';

export const even = (value: number): Spread => ({
  hp: value,
  atk: value,
  def: value,
  spa: value,
  spd: value,
  spe: value,
});

export const BEST_EVS = even(252);
/** Showdown writes a DV, which runs from 0 to 15, as an IV of twice that. */
export const BEST_IVS = even(30);

/** The cartridges make the DV of HP from the lowest bits of the other four. */
export function withDerivedHp(ivs: Spread): Spread {
  const dv = [ivs.atk, ivs.def, ivs.spe, ivs.spa].reduce((bits, iv) => 2 * bits + ((iv >> 1) & 1), 0);
  return { ...ivs, hp: 2 * dv };
}
