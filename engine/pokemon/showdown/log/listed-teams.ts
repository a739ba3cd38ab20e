// The whole teams that some forms list: a server's log has both, and a player's own stream has theirs.
import { z } from 'zod';
import { bothSides, type Pair } from '../../../core/sides.ts';
import { findMove, findSpecies } from '../../teams/sim/legality.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, spreadSchema, type Member } from '../../teams/team.ts';
import { trainedTo } from '../training.ts';
import type { Line } from './lines.ts';
import { cleanName, memberIn } from './roster.ts';
import type { Source } from './source.ts';

const species = z.string().transform((name) => findSpecies(name)?.name);
const move = z.string().transform((name) => findMove(name)?.name);
const moves = z.array(move.pipe(z.string())).min(1).max(MAX_MOVES);
const teamOf = <T>(member: z.ZodType<T>): z.ZodType<T[]> => z.array(member).min(1).max(MAX_TEAM_SIZE);

/** A server keeps a team as its client sent it, so a number may be text. */
const spread = z.record(z.string(), z.coerce.number()).pipe(spreadSchema).optional().catch(undefined);

const setsSchema = teamOf(
  z.object({
    name: z.string().catch(''),
    species: species.pipe(z.string()),
    level: z.coerce.number().int().min(1).max(100).default(100),
    moves,
    evs: spread,
    ivs: spread,
  }),
);

const stats = z.object({ atk: z.int(), def: z.int(), spa: z.int(), spe: z.int() });
const requestSchema = z.object({
  side: z.object({
    id: z.enum(['p1', 'p2']),
    pokemon: teamOf(z.object({ ident: z.string(), details: z.string(), condition: z.string(), stats, moves })),
  }),
});

function fromSets(sets: unknown): Member[] | undefined {
  return setsSchema.safeParse(sets).data?.map(({ name, ...set }) => ({
    ...set,
    nickname: name === set.species ? '' : cleanName(name),
  }));
}

/** Nothing for a request that is empty or cannot be read: the battle can do without it. */
function fromRequest({ text }: Line): { id: string; members: Member[] } | undefined {
  try {
    const { side } = requestSchema.parse(JSON.parse(text.slice('|request|'.length)));
    const members = side.pokemon.map(({ ident, details, condition, stats, moves }) => {
      const hp = parseInt(condition.split('/')[1]) || undefined;
      return trainedTo({ ...memberIn(details, ident.slice('p1: '.length)), moves }, { ...stats, hp });
    });
    return { id: side.id, members };
  } catch {
    return undefined;
  }
}

/** Only the first requests are read, since later ones list what Mimic and Transform have lent. */
const FIRST_REQUESTS = 6;

export function listedTeams({ sets }: Source, lines: Line[]): Pair<Member[] | undefined> {
  const requests = lines
    .filter(({ kind, text }) => kind === 'request' && text.includes('{'))
    .slice(0, FIRST_REQUESTS)
    .map(fromRequest);
  return bothSides(
    (side) => fromSets(sets?.[side]) ?? requests.find((request) => request?.id === `p${side + 1}`)?.members,
  );
}
