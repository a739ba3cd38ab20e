// The small set of effects that abilities, relics and the races' traits are made of.

export const EFFECT_KINDS = [
  'damage',
  'guard',
  'heal',
  'revive',
  'mark',
  'poison',
  'frost',
  'stun',
  'taunt',
  'riposte',
  'might',
  'ready',
  'pay',
  'raise',
  'flip',
  'copy',
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** Whom an effect lands on. Effects on dice use `self`. */
export type Reach = 'target' | 'self' | 'enemies' | 'party' | 'weakestEnemy' | 'weakestHero';

export interface Effect {
  kind: EffectKind;
  to: Reach;
  base?: number;
  /** This much more for each pip of the die, rounded up. */
  perPip?: number;
  /** Adds a third of the hero's missing health, the hero's guard, or the target's poison. */
  plus?: 'wounds' | 'guard' | 'poison';
  times?: number;
  /** Damage beyond the target's health goes on to the next enemy. */
  carries?: boolean;
  /** Ignores guard, armour and cover. */
  pierces?: boolean;
  /** Only if the placing's target has fallen. */
  ifKills?: boolean;
}

/** `spare` happens at the end of a round, once for each die that was not placed. */
export type Moment = 'fightStart' | 'roundStart' | 'reroll' | 'kill' | 'spare' | 'victory';

export const BONUSES = ['dice', 'rerolls', 'potion', 'againstPoisoned', 'againstFrosted'] as const;
export type Bonus = (typeof BONUSES)[number];

/** Which placings a perk applies to. Without either field, all of them. */
export interface Filter {
  faces?: readonly number[];
  only?: 'strike' | 'pair';
}

/** A lasting advantage: of the whole party if it comes from a relic, or of one hero if it comes from a race. */
export type Perk =
  | ({ type: 'boost'; kind: EffectKind; by: number } & Filter)
  | ({ type: 'placing'; effect: Effect } & Filter)
  | { type: 'moment'; when: Moment; effect: Effect }
  | { type: 'bonus'; bonus: Bonus; by: number };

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

export const idsOf = <Id extends string>(table: Record<Id, unknown>): Id[] => Object.keys(table) as Id[];
