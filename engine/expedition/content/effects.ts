// The effects that abilities, relics, races and enemies' moves are made of. All the rules of a lasting one are its
// row here; the compiler then asks for its field in fight/field.ts, its icon and its sound. Saved fights read a missing one as 0.

export const idsOf = <Id extends string>(table: Record<Id, unknown>): Id[] => Object.keys(table) as Id[];

/** Whom the party aims it at. Enemies aim it the other way. `anyHero` includes the fallen. */
export type Aim = 'enemy' | 'hero' | 'anyHero' | 'none';

interface LastingRule {
  aims: 'enemy' | 'hero';
  /** `round`: when the side that gave it has its turn again. `slowly`: by 1 each round, before the enemies act. */
  ends: 'round' | 'slowly' | 'fight';
  /** It deals its number in each round, before or after the enemies act. */
  hurts?: 'before' | 'after';
  meaning: string;
  /** In health, to the side that gave it, if it is still there when the round is over. */
  worth(amount: number): number;
}

const LASTING_TABLE = {
  guard: {
    aims: 'hero',
    ends: 'round',
    meaning: 'Guard takes damage in place of health. A hero’s lasts until the round is over.',
    worth: (amount) => 0.7 * amount,
  },
  dodge: {
    aims: 'hero',
    ends: 'round',
    meaning: 'Each point of dodge makes one blow miss, however great, in this round.',
    worth: (amount) => 3 * amount,
  },
  riposte: {
    aims: 'hero',
    ends: 'round',
    meaning: 'An enemy who attacks this hero in this round takes this much, past any defence.',
    worth: (amount) => 0.5 * amount,
  },
  might: {
    aims: 'hero',
    ends: 'fight',
    meaning: 'Might adds to every blow for the rest of the fight.',
    worth: (amount) => 0.8 * amount,
  },
  mark: {
    aims: 'enemy',
    ends: 'round',
    meaning: 'Each blow against a marked enemy deals this much more, until the round is over.',
    worth: (amount) => 2 * amount,
  },
  frost: {
    aims: 'enemy',
    ends: 'round',
    meaning: 'Each blow of a frosted enemy deals this much less, in this round.',
    worth: (amount) => 2 * amount,
  },
  poison: {
    aims: 'enemy',
    ends: 'slowly',
    hurts: 'before',
    meaning: 'When the round ends, before enemies act, poison deals its number past any defence, then drops by 1.',
    worth: (amount) => (amount * (amount + 1)) / 2.6,
  },
  burn: {
    aims: 'enemy',
    ends: 'fight',
    hurts: 'after',
    meaning: 'In every round, after enemies act, burn deals its number past any defence. It lasts for the whole fight.',
    worth: (amount) => 1.5 * amount,
  },
  bound: {
    aims: 'enemy',
    ends: 'slowly',
    meaning: 'A bound hero can only Strike, for this many rounds.',
    worth: (amount) => 1.5 * amount,
  },
} satisfies Record<string, LastingRule>;

export type Lasting = keyof typeof LASTING_TABLE;
export const LASTING: Record<Lasting, LastingRule> = LASTING_TABLE;
export const LASTING_KINDS = idsOf(LASTING);

interface InstantRule {
  aims: Aim;
  /** In an ability's text. */
  phrase(who: string, amount: string): string;
  /** In the log, after the name of the one whom it befell. */
  told(amount: number): string;
}

/** What each of these does is in fight/effects.ts, which does not compile without it. */
const INSTANT_TABLE = {
  damage: {
    aims: 'enemy',
    phrase: (who, amount) => `deal ${amount} damage to ${who}`,
    told: (lost) => `takes ${lost}`,
  },
  heal: { aims: 'hero', phrase: (who, amount) => `heal ${who} by ${amount}`, told: (gained) => `regains ${gained}` },
  revive: {
    aims: 'anyHero',
    phrase: (who, amount) => `heal ${who} by ${amount}, even a fallen one`,
    told: (gained) => `regains ${gained}`,
  },
  stun: { aims: 'enemy', phrase: (who) => `stun ${who}`, told: () => 'is stunned' },
  taunt: { aims: 'enemy', phrase: (who) => `taunt ${who}`, told: () => 'is taunted' },
  ready: { aims: 'hero', phrase: (who) => `let ${who} act again`, told: () => 'can act again' },
  pay: { aims: 'none', phrase: (_who, amount) => `pay ${amount} health`, told: (paid) => `pays ${paid} health` },
  raise: {
    aims: 'none',
    phrase: (_who, amount) => `raise the other dice by ${amount}`,
    told: (by) => `raises the other dice by ${by}`,
  },
  flip: { aims: 'none', phrase: () => 'turn the die over and take it back', told: () => 'turns the die over' },
  copy: { aims: 'none', phrase: () => 'take the die back, with a copy', told: () => 'copies the die' },
} satisfies Record<string, InstantRule>;

export type EffectKind = Lasting | keyof typeof INSTANT_TABLE;

const asInstant = (kind: Lasting): InstantRule => ({
  aims: LASTING[kind].aims,
  phrase: (who, amount) => `give ${who} ${amount} ${kind}`,
  told: (amount) => (kind === 'bound' ? 'is bound' : `gets ${amount} ${kind}`),
});

/** A table with a row for each lasting effect. */
export function forEachLasting<Row>(rowOf: (kind: Lasting) => Row): Record<Lasting, Row> {
  return Object.fromEntries(LASTING_KINDS.map((kind) => [kind, rowOf(kind)])) as Record<Lasting, Row>;
}

export const EFFECTS: Record<EffectKind, InstantRule> = { ...INSTANT_TABLE, ...forEachLasting(asInstant) };

export const isLasting = (kind: string): kind is Lasting => kind in LASTING;

/** Whom an effect lands on. Effects on dice use `self`. */
export type Reach = 'target' | 'self' | 'enemies' | 'party' | 'weakestEnemy' | 'weakestHero';

export interface Effect {
  kind: EffectKind;
  to: Reach;
  base?: number;
  /** This much more for each pip of the die, rounded up. */
  perPip?: number;
  /** Adds a third of the hero's missing health, or a lasting effect: a helpful one of the hero, or else the target's. */
  plus?: 'wounds' | Lasting;
  times?: number;
  /** Damage beyond the target's health goes on to the next enemy. */
  carries?: boolean;
  /** Ignores guard, armour and cover. */
  pierces?: boolean;
  /** Only if the placing's target has fallen. */
  ifKills?: boolean;
}

export const WOUNDS_PER_POINT = 3;

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const LOW = [1, 2, 3] as const;
export const HIGH = [4, 5, 6] as const;
export const ODD = [1, 3, 5] as const;
export const EVEN = [2, 4, 6] as const;

export const effect = (kind: EffectKind, to: Reach, base = 0, more: Partial<Effect> = {}): Effect => ({
  kind,
  to,
  base,
  ...more,
});
