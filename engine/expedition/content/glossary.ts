import { FURY, GETS_UP_WITH } from './numbers.ts';

/** Every word of the rules. A screen explains each wherever it appears in a text. */
export const GLOSSARY = {
  guard: 'Guard takes damage in place of health. A hero’s lasts until the round is over.',
  mark: 'Each blow against a marked enemy deals this much more, until the round is over.',
  poison: 'When the round ends, before enemies act, poison deals its number past any defence, then drops by 1.',
  frost: 'Each blow of a frosted enemy deals this much less, in this round.',
  stun: 'A stunned enemy does nothing in this round. Bosses cannot be stunned.',
  taunt: 'A taunted enemy turns its blow on the hero who taunted it. A blow at everyone cannot be turned.',
  riposte: 'An enemy who attacks this hero in this round takes this much, past any defence.',
  might: 'Might adds to every blow for the rest of the fight.',
  piercing: 'A piercing blow ignores guard, armour and cover.',
  carries: 'Damage beyond the target’s health carries on to the next enemy to the right, and round to the first.',
  quick: 'A quick ability does not use the hero’s turn. It works once a round.',
  pair: 'A pair is two dice with the same face. The ability uses both.',
  spare: 'A spare die is one that is still in the tray when the round ends.',
  reroll: 'Once a round, any dice that have not been placed can be rolled again. Earlier placings then stand.',
  bound: 'A bound hero can only Strike, for one round.',
  drain: 'The enemy regains as much health as its blow takes.',
  breaks: 'Deal this much more damage to the enemy in this round, and its move is called off.',
  fury: `From round ${FURY.round}, or round ${FURY.bossRound} against a boss, every enemy blow grows by ${FURY.growth} each round.`,
  fallen: `A fallen hero rolls no die and has no turn. A potion wakes them; after a victory they get up with ${GETS_UP_WITH * 100}% of their health.`,
  training: 'Each level of training adds 1 to the first number of everything that the hero does.',
  armour: 'Armour takes this much off each blow. Poison and piercing blows ignore it.',
  cover: 'While this enemy stands, each blow against the others deals this much less.',
  thorns: 'A hero takes this much for each blow that they deal this enemy, though never their last point.',
  temper: 'Each blow that a hero deals this enemy adds this much to its attack in this round.',
  avenges: 'When a hero fells another enemy, this one’s attack grows by this much in this round.',
  bursts: 'When it falls, it deals this much to every other enemy.',
  splits: 'When it falls, it leaves this many slimelets, which attack from the next round.',
  rises: 'Once, it gets up with half its health at the end of the round, unless every enemy has fallen.',
  steals: 'It takes the highest die of each round’s first roll. Fell it, and the die comes back at once.',
  hexes: 'It turns over the highest die of each round’s first roll.',
  oddOnly: 'Only blows made with a 1, 3 or 5 hurt it. Poison, ripostes and relics always do.',
  lowOnly: 'Only blows made with a 1, 2 or 3 hurt it. Poison, ripostes and relics always do.',
  leads:
    'When a boss falls, the fight is won. It changes its ways at each notch of its health bar, and cannot be stunned.',
};
export type Term = keyof typeof GLOSSARY;

const LABELS: Partial<Record<Term, string>> = { oddOnly: 'odd dice only', lowOnly: 'low dice only', leads: 'boss' };
export const labelOf = (term: Term): string => LABELS[term] ?? term;
