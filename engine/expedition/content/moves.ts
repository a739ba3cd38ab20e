// What enemies are made of: traits that always hold, and moves that they go through in order.
import { forEachLasting, LASTING, type Lasting } from './effects.ts';
import type { Trait } from './traits.ts';

interface RiderRule {
  words(amount: number): string;
  /** The harm that it does, in health. */
  threat(amount: number): number;
}

/** A harmful lasting effect goes to a hero whom the move wounds, and a helpful one to the other enemies. */
function riderOf(kind: Lasting): RiderRule {
  const { aims, ends, worth } = LASTING[kind];
  if (aims === 'hero')
    return {
      words: (amount) => `${amount} ${kind} to allies`,
      threat: (amount) => amount * (ends === 'fight' ? 4 : 1),
    };
  return { words: (amount) => `${kind === 'bound' ? kind : `${amount} ${kind}`} if it wounds`, threat: worth };
}

const OWN_RIDERS = {
  drain: { words: () => 'drain', threat: () => 1.5 },
  pierce: { words: () => 'piercing', threat: () => 1 },
  pilfer: { words: () => 'takes a potion if it wounds', threat: () => 3 },
  perish: { words: () => 'then falls', threat: () => 0 },
  heal: { words: (amount) => `heals allies ${amount}`, threat: (amount) => 0.7 * amount },
  regrow: { words: (amount) => `regains ${amount}`, threat: (amount) => 0.5 * amount },
  summon: { words: () => 'summons', threat: () => 8 },
} satisfies Record<string, RiderRule>;

/** What a move can do besides its blows. */
export type Rider = Lasting | keyof typeof OWN_RIDERS;
export const RIDERS: Record<Rider, RiderRule> = { ...OWN_RIDERS, ...forEachLasting(riderOf) };

export interface Move<Kind extends string = string> {
  name: string;
  aim?: 'random' | 'weakest' | 'strongest' | 'everyone';
  damage?: number;
  times?: number;
  effect?: Rider;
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
  /** A boss's name as it stands inside a sentence. */
  title?: string;
  hp: number;
  /** How much of a line's strength it takes up. */
  weight: number;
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
export const cast = (name: string, effect: Rider, amount: number): Move => ({ name, effect, amount });
export const summon = (name: string, summons: string): Move => ({ name, effect: 'summon', summons });
