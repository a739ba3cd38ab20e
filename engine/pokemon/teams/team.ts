import { z } from 'zod';

export const MAX_TEAM_SIZE = 6;
export const MAX_MOVES = 4;

const word = z.string().max(80);
const stat = z.int().min(0).max(255);
const spreadSchema = z.strictObject({ hp: stat, atk: stat, def: stat, spa: stat, spd: stat, spe: stat });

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
