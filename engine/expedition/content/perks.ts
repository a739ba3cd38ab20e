// Standing rules: of the whole party if they come from a relic, or of one hero if they come from a race.
import { plural } from '../../core/words.ts';
import type { Effect, EffectKind, Lasting } from './effects.ts';

export const MOMENTS = {
  fightStart: 'At the start of each fight',
  roundStart: 'At the start of each round',
  reroll: 'On each reroll',
  kill: 'When a hero fells an enemy',
  spare: 'For each spare die',
  victory: 'After each victory',
};
export type Moment = keyof typeof MOMENTS;

const moreOrFewer = (by: number, one: string, many: string): string => {
  const word = by > 0 ? 'more' : 'fewer';
  return plural(Math.abs(by), `${word} ${one}`, `${word} ${many}`);
};

/** The numbers of the rules that a perk can shift, each with its words. */
export const BONUSES = {
  dice: (by) => `Roll ${moreOrFewer(by, 'die', 'dice')} each round.`,
  rerolls: (by) => `Have ${moreOrFewer(by, 'reroll', 'rerolls')} each round.`,
  keeps: () => 'The highest spare die is kept for the next round, in addition to the new dice.',
  potion: (by) => `Potions heal ${Math.abs(by)} ${by > 0 ? 'more' : 'less'}.`,
  refill: (by) => `Gain ${plural(by, 'potion')} after each victory.`,
  gold: (by) => `Fights earn ${Math.abs(by)}% ${by > 0 ? 'more' : 'less'} gold.`,
  againstPoisoned: (by) => `Each blow deals ${by} more to an enemy with poison.`,
  againstFrosted: (by) => `Each blow deals ${by} more to an enemy with frost.`,
  anyFace: () => 'Every ability takes any face.',
  carries: () => 'The damage of every blow at one enemy carries.',
  pierces: () => 'Every blow is piercing.',
  enemyHealth: (by) => `Enemies have ${Math.abs(by)}% ${by > 0 ? 'more' : 'less'} health.`,
  enemyBlows: (by) => `Enemies strike ${Math.abs(by)}% ${by > 0 ? 'harder' : 'softer'}.`,
  fury: (by) => `Fury comes ${plural(by, 'round')} sooner.`,
} satisfies Record<string, (by: number) => string>;
export type Bonus = keyof typeof BONUSES;

/** Which placings a perk applies to. Without either field, all of them. */
export interface Filter {
  faces?: readonly number[];
  only?: 'strike' | 'pair';
}

export type Perk =
  | ({ type: 'boost'; kind: EffectKind; by: number } & Filter)
  | ({ type: 'placing'; effect: Effect } & Filter)
  | { type: 'moment'; when: Moment; effect: Effect }
  | { type: 'bonus'; bonus: Bonus; by: number }
  /** Every die shows `to` in place of `from`. */
  | { type: 'face'; from: number; to: number }
  /** What the party gives of this effect stays until the fight is over. */
  | { type: 'lasts'; kind: Lasting };

export const boost = (kind: EffectKind, by: number, filter: Filter = {}): Perk => ({
  type: 'boost',
  kind,
  by,
  ...filter,
});
export const placing = (filter: Filter, added: Effect): Perk => ({ type: 'placing', effect: added, ...filter });
export const moment = (when: Moment, caused: Effect): Perk => ({ type: 'moment', when, effect: caused });
export const bonus = (kind: Bonus, by = 1): Perk => ({ type: 'bonus', bonus: kind, by });
export const carved = (from: number, to: number): Perk => ({ type: 'face', from, to });
export const lasts = (kind: Lasting): Perk => ({ type: 'lasts', kind });
