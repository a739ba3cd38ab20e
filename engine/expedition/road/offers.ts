// What is on offer after a fight, at a camp, from a trader or at an event.
import type { Dice } from '../../core/dice.ts';
import { abilitiesOf } from '../content/abilities.ts';
import { EVENT_IDS, EVENTS, type EventId, type Prize } from '../content/events.ts';
import { CAMP_HEALS, PRICES } from '../content/numbers.ts';
import { RELIC_IDS, RELICS, type Relic } from '../content/relics.ts';
import { kitOf } from '../fight/kit.ts';
import { roadDice, ROWS_IN_REGION, shuffled } from './map.ts';
import type { FightKind, Gain, Offer, Party, Upgrade } from './model.ts';

function usefulRelics(party: Party): Upgrade[] {
  const skills = kitOf(party).skills.flat();
  const serves = ({ needs }: Relic): boolean =>
    skills.some(({ pair, steps }) =>
      steps
        .flat()
        .some((step) => (needs === 'pair' ? pair && step?.kind === 'damage' : step?.kind === (needs ?? 'damage'))),
    );
  return RELIC_IDS.filter((id) => !party.relics.includes(id) && serves(RELICS[id])).map((relic) => ({
    kind: 'relic',
    relic,
  }));
}

/** Deals upgrades without repeating one. Training stands in for a kind that has run out. */
function dealer(party: Party, dice: Dice): (kind: Upgrade['kind']) => Upgrade {
  const lessons = party.heroes.flatMap((learner, hero) =>
    abilitiesOf(learner.class)
      .filter((ability) => !learner.abilities.includes(ability))
      .map((ability): Upgrade => ({ kind: 'learn', hero, ability })),
  );
  const decks = { relic: shuffled(dice, usefulRelics(party)), learn: shuffled(dice, lessons), train: [] };
  // The least trained come first, so that no hero's numbers run away.
  const pupils = shuffled(dice, [...party.heroes.keys()]).sort(
    (a, b) => party.heroes[a].training - party.heroes[b].training,
  );
  let trained = 0;
  return (kind) => decks[kind].pop() ?? { kind: 'train', hero: pupils[trained++ % pupils.length] };
}

const plain = (...gains: Gain[]): Offer => ({ label: '', gains });

export function spoils(party: Party, fight: FightKind, dice: Dice): Offer[] {
  const deal = dealer(party, dice);
  const kinds: Upgrade['kind'][] = fight === 'fight' ? ['learn', 'train', 'relic'] : ['relic', 'relic', 'relic'];
  return kinds.map((kind) => plain(deal(kind)));
}

export function camp(party: Party, dice: Dice): Offer[] {
  const deal = dealer(party, dice);
  return [
    { label: 'Rest', gains: [{ kind: 'rest', share: CAMP_HEALS }] },
    {
      label: 'Feast',
      gains: [
        { kind: 'rations', amount: -3 },
        { kind: 'rest', share: CAMP_HEALS },
        { kind: 'vigour', amount: 1 },
      ],
    },
    plain(deal('train')),
  ];
}

/** The last offer, which gives nothing, is the way out. */
export function wares(party: Party, dice: Dice): Offer[] {
  const deal = dealer(party, dice);
  const priced = (price: number, gain: Gain): Offer => plain({ kind: 'gold', amount: -price }, gain);
  return [
    ...(['relic', 'relic', 'learn'] as const).map(deal).map((upgrade) => priced(PRICES[upgrade.kind], upgrade)),
    { ...priced(PRICES.potions, { kind: 'potions', amount: 3 }), label: 'Potions' },
    { label: 'Move on', gains: [] },
  ];
}

/** Events lie in the odd rows, and each such row of the road has its own, so that a run meets none twice. */
export function eventAt(seed: number, region: number, row: number): EventId {
  const rowsWithEvents = Math.floor(ROWS_IN_REGION / 2);
  return shuffled(roadDice(seed), EVENT_IDS)[region * rowsWithEvents + Math.floor(row / 2)];
}

export function eventOffers(party: Party, id: EventId, dice: Dice): Offer[] {
  const deal = dealer(party, dice);
  const settle = (prize: Prize): Gain => (typeof prize === 'string' ? deal(prize) : prize);
  return EVENTS[id].options.map((option) => ({ ...option, gains: option.gains.map(settle) }));
}
