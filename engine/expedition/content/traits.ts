// What always holds for an enemy, or for one phase of a boss.
import { EVEN, HIGH, idsOf, LOW, ODD } from './effects.ts';

interface TraitRule {
  /** Where the id is not the word. */
  label?: string;
  meaning: string;
  /** Its badge shows no number. */
  plain?: true;
  /** For each point of it: the harm that it does in a round, and the share by which it slows the enemy's fall. */
  threat?: number;
  toughness?: number;
  /** Only blows made with these faces hurt. */
  hurtBy?: readonly number[];
}

const ward = (label: string, hurtBy: readonly number[]): TraitRule => ({
  label: `${label} dice only`,
  meaning: `Only blows made with a ${hurtBy[0]}, ${hurtBy[1]} or ${hurtBy[2]} hurt it. Poison, burn, ripostes and relics always do.`,
  plain: true,
  toughness: 0.3,
  hurtBy,
});

const TABLE = {
  armour: { meaning: 'Armour takes this much off each blow. Poison, burn and piercing blows ignore it.' },
  cover: { meaning: 'While this enemy stands, each blow against the others deals this much less.', threat: 1 },
  shell: { meaning: 'No blow deals it more than this, unless it is piercing.', toughness: 0.08 },
  nimble: { meaning: 'It starts each round with this much dodge, so spend a small blow first.', toughness: 0.3 },
  thorns: { meaning: 'A hero takes this much for each blow that they deal this enemy, though never their last point.' },
  temper: { meaning: 'Each blow that a hero deals this enemy adds this much to its attack in this round.', threat: 1 },
  avenges: {
    meaning: 'When a hero fells another enemy, this one’s attack grows by this much in this round.',
    threat: 0.3,
  },
  grows: { meaning: 'It gains this much might in each round after its first.', threat: 1 },
  covets: { meaning: 'Its blow grows by the highest die that is left in the tray.', plain: true, threat: 1.5 },
  bursts: { meaning: 'When it falls, it deals this much to every other enemy.' },
  spores: { meaning: 'The hero who fells it gets this much poison.' },
  splits: { meaning: 'When it falls, it leaves this many slimelets, which attack from the next round.' },
  rises: {
    meaning: 'Once, it gets up with half its health at the end of the round, unless every enemy has fallen.',
    plain: true,
  },
  steals: {
    meaning: 'It takes the highest die of each round’s first roll. Fell it, and the die comes back at once.',
    plain: true,
    threat: 2,
  },
  swallows: {
    meaning: 'It takes the lowest die of each round’s first roll. Fell it, and the die comes back at once.',
    plain: true,
    threat: 1,
  },
  hexes: { meaning: 'It turns over the highest die of each round’s first roll.', plain: true, threat: 1 },
  dulls: {
    meaning: 'It lowers every die of each round’s first roll by 1, though not below 1.',
    plain: true,
    threat: 1.5,
  },
  hushes: { meaning: 'There is no reroll in a round that starts with it standing.', plain: true, threat: 1.5 },
  oddOnly: ward('odd', ODD),
  evenOnly: ward('even', EVEN),
  lowOnly: ward('low', LOW),
  highOnly: ward('high', HIGH),
  elite: { meaning: 'An elite never flees, even when it stands alone.', plain: true },
  leads: {
    label: 'boss',
    meaning:
      'When a boss falls, the fight is won. Its health stops at each notch of its bar until the round is over, and then it changes its ways. It cannot fall before it has acted in its last phase, and cannot be stunned.',
    plain: true,
  },
} satisfies Record<string, TraitRule>;

export type Trait = keyof typeof TABLE;
export const TRAITS: Record<Trait, TraitRule> = TABLE;
export const TRAIT_IDS = idsOf(TRAITS);
