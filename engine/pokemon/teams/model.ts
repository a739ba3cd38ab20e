import { z } from 'zod';
import { defaultName } from '../../core/seats.ts';
import { SIDES } from '../../core/sides.ts';
import { playerName } from '../../core/text.ts';
import { pairOf } from '../../core/validate.ts';
import { situationSchema } from './situation/model.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, membersSchema, STATUSES, type Status } from './team.ts';
import { TRAINERS } from './trainers.ts';

export { STATUSES, type Status };

export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;

/** The clauses and quirks that the simulator announces. */
export const RULES = [
  'sleep',
  'freeze',
  'stalemate',
  'turn-limit',
  'turn-warning',
  'desync',
  'wrong-slot',
  'psywave',
  'bide-reset',
  'one-in-256',
  'out-of-reach',
  'stuck-out-of-reach',
  'no-pp',
  'stuck-asleep',
  'stuck-after-haze',
  'rage',
  'substitute-explosion',
  'substitute-confusion',
  'substitute-self-harm',
  'substitute-no-harm',
  'sleep-in-recharge',
  'trap-in-recharge',
  'overflow',
  'toxic-counter',
  'toxic-seed',
  'seed-surplus',
  'recovery',
] as const;

const side = z.literal(SIDES);
const word = z.string().max(400);
const count = z.int().min(0).max(9999);
const index = (length: number): z.ZodInt => z.int().min(0).lt(length);
const place = index(MAX_TEAM_SIZE);
const status = z.enum(STATUSES).nullable();
const player = z.enum(['person', ...LEVELS]);

/** Null asks for a random team, `ready-made` for any one of those, and `ladder` for one such as people bring. */
const teamChoice = z
  .union([z.literal(['ready-made', 'ladder']), membersSchema])
  .nullable()
  .refine((team) => team?.length !== 0, 'A team needs at least one Pokémon.');

const entrant = (fallback: string, usual: Player): z.ZodType<Entrant> =>
  z.strictObject({
    name: playerName(fallback).default(fallback),
    player: player.default(usual),
    team: teamChoice.default(null),
  });

export const optionsSchema = z.strictObject({
  sides: z.tuple([entrant(defaultName(0), 'person'), entrant(defaultName(1), 'normal')]),
  /** Each side sees only what the other has shown. */
  hidden: z.boolean().default(false),
  /** A position to begin from, whose teams take the place of the sides' own. Both are then in full view. */
  from: situationSchema.optional(),
});

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), slot: index(MAX_MOVES) }),
  z.strictObject({ type: z.literal('switch'), to: place }),
]);

const moveSchema = z.strictObject({
  name: word,
  type: word,
  /** Zero for a move that does no damage, or a fixed amount. */
  power: count,
  /** In percent; null for a move that takes no aim. */
  accuracy: count.nullable(),
  pp: count,
  maxPp: count,
});

const fighterSchema = z.strictObject({
  name: word,
  /** The Pokédex number of what it looks like now, which Transform changes. */
  number: z.int().min(1).max(151),
  species: word,
  types: z.array(word).min(1).max(2),
  level: count,
  hp: count,
  maxHp: count.min(1),
  status,
  /** Turns lost to its present sleep. */
  slept: count,
  /** Where that sleep is its own Rest: the turns that it has yet to lose. */
  restLeft: count.optional(),
  stats: z.strictObject({ attack: count, defense: count, special: count, speed: count }),
  moves: z.array(moveSchema).max(MAX_MOVES),
});

const share = z.number().min(0).max(1);

/** What a move would do to the Pokémon that is out, if its user gets to use it. */
const previewSchema = z.strictObject({
  /** In shares of the target's full health, for the likelier of a plain hit and a critical one. */
  damage: z.strictObject({ least: share, most: share, critical: z.boolean() }).nullable(),
  /** Counting misses and critical hits. */
  knockOut: share,
  accuracy: share,
  /** It does nothing: to this target ever, as things stand, or unless the target first wakes or makes way for another. */
  futile: z.enum(['always', 'now', 'unless-woken', 'unless-switched']).nullable(),
  drawback: z.enum(['faints', 'recharges', 'charges', 'recoil']).nullable(),
});

/** What an attack of the other side's would do. The damage is in shares of full health, as in a preview. */
const threatSchema = z.strictObject({ move: word, least: share, most: share, knockOut: share });

const effectSchema = z.strictObject({ id: word, label: word, helps: z.boolean() });

/** A button on the Fight menu. Recharge, Struggle and a sleeper's turn have no move behind them. */
const offerSchema = z.strictObject({
  name: word,
  move: moveSchema.nullable(),
  usable: z.boolean(),
  about: word,
  /** Against the Pokémon that is out; null where types do not matter. */
  effectiveness: z.number().min(0).max(4).nullable(),
  /** Worked out for people only. */
  preview: previewSchema.nullable(),
});

export const trainerSchema = z
  .strictObject({
    name: word,
    player,
    /** In the order they were entered, whoever is out. */
    team: z.array(fighterSchema).min(1).max(MAX_TEAM_SIZE),
    active: place,
    /** Stat stages and passing effects on the Pokémon that is out. */
    effects: z.array(effectSchema).max(30),
    offers: z.array(offerSchema).max(MAX_MOVES),
    /** By place, the hardest first. Worked out for people only. */
    threats: z.array(z.array(threatSchema).max(MAX_MOVES)).max(MAX_TEAM_SIZE).optional(),
    /** Empty while this side has nothing to decide. */
    choices: z.array(actionSchema).max(MAX_MOVES + MAX_TEAM_SIZE),
  })
  .refine(
    ({ team, active, offers, choices }) =>
      active < team.length &&
      choices.every((choice) => (choice.type === 'move' ? choice.slot < offers.length : choice.to < team.length)),
    'names a Pokémon or a move that is not there',
  );

/** A Pokémon that has been out, with those of its own moves that the other side knows of. */
const sightingSchema = z.strictObject({ place, moves: z.array(word).max(MAX_MOVES) });
export const sightingsSchema = z.array(sightingSchema).max(MAX_TEAM_SIZE);

export const stateSchema = z.strictObject({
  simulator: word,
  /** The simulator's own record of the position, without dice or log. Only that version can read it. */
  battle: z.string().max(500_000),
  turn: count,
  [TRAINERS]: pairOf(trainerSchema),
  /** What each side has shown of its own team, in order of appearance. Null when teams are open. */
  seen: pairOf(sightingsSchema).nullable(),
  /** The first side's choice, while the second has yet to make its own. */
  pending: actionSchema.nullable(),
  /** Wrap or the like has caught a Pokémon, so the log has explained it. */
  hasCaught: z.boolean().optional(),
  result: z.strictObject({ winner: side.nullable() }).nullable(),
});

const actor = { side, place, name: word };

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('turn'), turn: count }),
  z.strictObject({ type: z.literal('switch'), ...actor, trainer: word }),
  /** `from` is the move that called it, or the move itself on its later turns. */
  z.strictObject({ type: z.literal('move'), ...actor, move: word, moveType: word, from: word.optional() }),
  z.strictObject({
    type: z.literal('health'),
    ...actor,
    change: z.int(),
    hp: count,
    maxHp: count,
    /** Empty for a plain hit or heal. */
    cause: word,
    critical: z.boolean(),
    effect: z.enum(['strong', 'weak']).nullable(),
    /** Health is out of 100: that of a hidden team, or in a replay that gives no more. */
    inPercent: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('status'), ...actor, status, was: status }),
  z.strictObject({ type: z.literal('stage'), ...actor, stat: word, change: z.int() }),
  /** Everything else that befalls a Pokémon, such as `cant:par` or `start:confusion`. */
  z.strictObject({ type: z.literal('effect'), ...actor, code: word, detail: word }),
  z.strictObject({ type: z.literal('faint'), ...actor }),
  z.strictObject({ type: z.literal('rule'), rule: z.enum(RULES) }),
  /** A line of the simulator's that nothing here reads. A test looks for them. */
  z.strictObject({ type: z.literal('unread'), line: word }),
  z.strictObject({ type: z.literal('end'), winner: side.nullable(), trainer: word }),
]);

export type Level = (typeof LEVELS)[number];
export type Player = z.infer<typeof player>;
export interface Entrant {
  name: string;
  player: Player;
  team: z.infer<typeof teamChoice>;
}
export type TeamOptions = z.infer<typeof optionsSchema>;
export type TeamAction = z.infer<typeof actionSchema>;
export type TeamState = z.infer<typeof stateSchema>;
export type TeamEvent = z.infer<typeof eventSchema> & {
  /** With a switch by a side whose team is hidden, what can be seen of the Pokémon. It is never stored. */
  entrant?: Fighter;
};
export type Rule = (typeof RULES)[number];
export type Preview = z.infer<typeof previewSchema>;
export type Threat = z.infer<typeof threatSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Trainer = z.infer<typeof trainerSchema>;
export type Sighting = z.infer<typeof sightingSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type MoveCard = z.infer<typeof moveSchema>;
export type Offer = z.infer<typeof offerSchema>;
