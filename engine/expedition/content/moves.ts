// What enemies are made of: traits that always hold, and moves that they go through in order.

export const TRAITS = [
  'armour',
  'cover',
  'thorns',
  'temper',
  'avenges',
  'bursts',
  'splits',
  'rises',
  'steals',
  'hexes',
  'oddOnly',
  'lowOnly',
  'leads',
] as const;
export type Trait = (typeof TRAITS)[number];

/** `poison`, `bind` and `drain` follow a blow that wounds. `heal`, `guard` and `might` go to the other enemies. */
export const MOVE_EFFECTS = [
  'poison',
  'bind',
  'drain',
  'pierce',
  'heal',
  'regrow',
  'guard',
  'might',
  'summon',
] as const;
export type MoveEffect = (typeof MOVE_EFFECTS)[number];

export interface Move<Kind extends string = string> {
  name: string;
  aim?: 'random' | 'weakest' | 'strongest' | 'everyone';
  damage?: number;
  times?: number;
  effect?: MoveEffect;
  amount?: number;
  summons?: Kind;
  /** The move is called off once the enemy has taken this much damage in the round. */
  breaksAt?: number;
}

export interface Phase {
  /** Said when a boss enters it. */
  cry?: string;
  traits?: Partial<Record<Trait, number>>;
  moves: Move[];
}

export interface Enemy {
  name: string;
  hp: number;
  /** A boss's phases share its health equally, and change between rounds. */
  phases: Phase[];
}

export const hit = (name: string, damage: number, more: Partial<Move> = {}): Move => ({
  name,
  aim: 'random',
  damage,
  ...more,
});
export const sweep = (name: string, damage: number, more: Partial<Move> = {}): Move =>
  hit(name, damage, { aim: 'everyone', ...more });
export const cast = (name: string, effect: MoveEffect, amount: number): Move => ({ name, effect, amount });
export const summon = (name: string, summons: string): Move => ({ name, effect: 'summon', summons });
