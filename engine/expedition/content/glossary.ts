import { idsOf, LASTING, LASTING_KINDS } from './effects.ts';
import { EXHAUSTION, FLEES_WITH, FURY, GETS_UP_WITH } from './numbers.ts';
import { TRAIT_IDS, TRAITS } from './traits.ts';

const OTHER_TERMS = {
  stun: 'A stunned enemy does nothing in this round. Bosses cannot be stunned.',
  taunt: 'A taunted enemy turns its blow on the hero who taunted it. A blow at everyone cannot be turned.',
  piercing: 'A piercing blow ignores guard, armour, cover and shell.',
  carries: 'Damage beyond the target’s health carries on to the next enemy to the right, and round to the first.',
  quick: 'A quick ability does not use the hero’s turn. It works once a round.',
  pair: 'A pair is two dice with the same face. The ability uses both.',
  spare: 'A spare die is one that is still in the tray when the round ends.',
  reroll: 'Once a round, any dice that have not been placed can be rolled again. Earlier placings then stand.',
  'own die':
    'Only its hero can place an own die, once in each fight, and it takes no turn. Until then it is rolled with each round’s dice. It is never rerolled, paired, stolen or spare.',
  drain: 'The enemy regains as much health as its blow takes.',
  breaks: 'Deal this much more damage to the enemy in this round, and its move is called off.',
  flees: `An enemy that stands alone once it has acted flees, with ${FLEES_WITH * 100}% of the fight’s gold. The fight is then won. Elites and bosses never flee.`,
  fury: `From round ${FURY.round}, or round ${FURY.bossRound} against a boss, every enemy blow grows by ${FURY.growth} each round. From round ${EXHAUSTION.round}, exhaustion wounds every hero too.`,
  fallen: `A fallen hero rolls no die and has no turn. A potion wakes them; after a victory they get up with ${GETS_UP_WITH * 100}% of their health.`,
  mastery: 'Each level of mastery adds 1 to the first number of everything that the hero does.',
};

/** Every word of the rules. A screen explains each wherever it appears in a text. */
export const GLOSSARY: { label: string; text: string }[] = [
  ...LASTING_KINDS.map((label) => ({ label, text: LASTING[label].meaning })),
  ...TRAIT_IDS.map((id) => ({ label: TRAITS[id].label ?? id, text: TRAITS[id].meaning })),
  ...idsOf(OTHER_TERMS).map((label) => ({ label, text: OTHER_TERMS[label] })),
];
