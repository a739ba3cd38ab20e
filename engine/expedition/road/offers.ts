// What is on offer on setting out, after a fight, at a camp, from a trader or at an event.
import { pick, type Dice } from '../../core/dice.ts';
import { abilitiesOf, MOST_ABILITIES } from '../content/abilities.ts';
import { EVENT_IDS, EVENTS, type EventId, type Prize } from '../content/events.ts';
import { FEAT_IDS, lockedBy } from '../content/feats.ts';
import { CAMP_HEALS, DEARER, PRICES, VIGOUR } from '../content/numbers.ts';
import { RELICS, relicsFrom, type Relic } from '../content/relics.ts';
import { hasRule, LEAN_CAMP_HEALS } from '../content/tiers.ts';
import { kitOf, skillsOf } from '../fight/kit.ts';
import type { Run } from '../model.ts';
import { ROWS_IN_REGION, stopAt } from './map.ts';
import type { FightKind, Gain, Offer, Party, Upgrade } from './model.ts';
import { roadDice, shuffled } from './seed.ts';

type Deck = 'relic' | 'die' | 'bossRelic' | 'learn' | 'train';

function usefulRelics(party: Party, source: Relic['source'], locked: string[]): Upgrade[] {
  const kit = kitOf(party);
  const skills = kit.skills.flat();
  const serves = ({ needs }: Relic): boolean =>
    !needs ||
    skills.some(({ pair, byFace }) =>
      byFace.flat().some((effect) => (needs === 'pair' ? pair && effect?.kind === 'damage' : effect?.kind === needs)),
    );
  const needsLostFace = ({ perks }: Relic): boolean =>
    perks.some((perk) => perk.type === 'placing' && perk.faces?.every((face) => kit.faces[face - 1] !== face));
  return relicsFrom(source)
    .filter((id) => !party.relics.includes(id) && !locked.includes(id) && serves(RELICS[id]))
    .filter((id) => !needsLostFace(RELICS[id]))
    .map((relic) => ({ kind: 'relic', relic }));
}

function upgradesIn(deck: Deck, { party, feats, daily }: Run): Upgrade[] {
  // The daily road is the same for everyone, so nothing is locked on it.
  const earned = daily ? FEAT_IDS : feats;
  const relics = (source: Relic['source']): Upgrade[] => usefulRelics(party, source, lockedBy(earned, 'relic'));
  if (deck === 'relic' || deck === 'bossRelic') return relics(deck === 'relic' ? 'common' : 'boss');
  if (deck === 'die')
    return [
      ...relics('dice'),
      ...party.heroes.flatMap(({ ownDie }, hero): Upgrade[] => (ownDie ? [] : [{ kind: 'ownDie', hero }])),
    ];
  const locked = lockedBy(earned, 'ability');
  return party.heroes.flatMap((pupil, hero) =>
    deck === 'train'
      ? skillsOf(pupil)
          .filter((skill) => pupil.ways[skill] === undefined)
          .map((skill): Upgrade => ({ kind: 'train', hero, skill }))
      : abilitiesOf(pupil.class)
          .filter(
            (id) => pupil.abilities.length < MOST_ABILITIES && !pupil.abilities.includes(id) && !locked.includes(id),
          )
          .map((ability): Upgrade => ({ kind: 'learn', hero, ability })),
  );
}

/** Deals upgrades without repeating one. Mastery stands in for a kind that has run out. */
function dealer(run: Run, dice: Dice): (deck: Deck) => Upgrade {
  const decks: Partial<Record<Deck, Upgrade[]>> = {};
  const pupils = shuffled(dice, [...run.party.heroes.keys()]);
  let mastered = 0;
  return (deck) =>
    (decks[deck] ??= shuffled(dice, upgradesIn(deck, run))).pop() ?? {
      kind: 'master',
      hero: pupils[mastered++ % pupils.length],
    };
}

/** The dice of the stop where the party stands. */
const diceAt = ({ seed, region, path }: Run, ...more: number[]): Dice => roadDice(seed, region, ...path, ...more);
const plain = (...gains: Gain[]): Offer => ({ label: '', gains });

export function boons(run: Run): Offer[] {
  const dice = diceAt(run, -1);
  const deal = dealer(run, dice);
  const provisions: Offer[] = [
    { label: 'A full purse', gains: [{ kind: 'gold', amount: 60 }] },
    { label: 'A hearty breakfast', gains: [{ kind: 'vigour', amount: 2 }] },
    {
      label: 'A heavy pack',
      gains: (['rope', 'torches', 'water', 'rations'] as const).map((kind) => ({ kind, amount: 1 })),
    },
  ];
  return [plain(deal('train')), plain(deal(pick(dice, ['relic', 'die'] as const))), pick(dice, provisions)];
}

/** With a torch, the last offer is to search for three others. */
export function spoils(run: Run): Offer[] {
  const { torches } = run.party.pack;
  const dice = diceAt(run, torches);
  const decks: Record<FightKind, Deck[]> = {
    fight: ['learn', 'train', pick(dice, ['relic', 'relic', 'die'] as const)],
    elite: ['relic', 'relic', 'die'],
    boss: ['bossRelic', 'bossRelic', 'bossRelic'],
  };
  const upgrades = decks[stopAt(run).kind as FightKind].map(dealer(run, dice)).map((upgrade) => plain(upgrade));
  const search: Offer = { label: 'Search on', gains: [{ kind: 'torches', amount: -1 }, { kind: 'search' }] };
  return torches > 0 ? [...upgrades, search] : upgrades;
}

export function camp(run: Run): Offer[] {
  const rest: Gain = { kind: 'rest', share: hasRule(run.tier, 'lean') ? LEAN_CAMP_HEALS : CAMP_HEALS };
  return [
    { label: 'Rest', gains: [rest] },
    { label: 'Feast', gains: [{ kind: 'rations', amount: -1 }, rest, { kind: 'vigour', amount: VIGOUR.feast }] },
    { label: 'Brew', gains: [{ kind: 'water', amount: -1 }, rest, { kind: 'potions', amount: 1 }] },
    plain(dealer(run, diceAt(run))('train')),
  ];
}

const priceIn = (region: number, ware: keyof typeof PRICES): number =>
  5 * Math.round((PRICES[ware] * (1 + DEARER * region)) / 5);

/** The last offer, which gives nothing, is the way out. */
export function wares(run: Run): Offer[] {
  const dice = diceAt(run);
  const priced = (ware: keyof typeof PRICES, gain: Gain): Offer =>
    plain({ kind: 'gold', amount: -priceIn(run.region, ware) }, gain);
  const decks: Deck[] = ['relic', 'die', pick(dice, ['learn', 'train'] as const)];
  const supply = pick(dice, ['rope', 'torches', 'water', 'rations'] as const);
  return [
    ...decks.map(dealer(run, dice)).map((upgrade) => priced(upgrade.kind, upgrade)),
    { ...priced('potions', { kind: 'potions', amount: 1 }), label: 'A potion' },
    { ...priced('supply', { kind: supply, amount: 1 }), label: 'Supplies' },
    { label: 'Move on', gains: [] },
  ];
}

/** Events lie in the odd rows, and each such row of the road has its own, so that a run meets none twice. */
export function eventAt(seed: number, region: number, row: number): EventId {
  const rowsWithEvents = Math.floor(ROWS_IN_REGION / 2);
  return shuffled(roadDice(seed), EVENT_IDS)[region * rowsWithEvents + Math.floor(row / 2)];
}

export function eventOffers(run: Run, id: EventId): Offer[] {
  const deal = dealer(run, diceAt(run));
  const settle = (prize: Prize): Gain => (typeof prize === 'string' ? deal(prize) : prize);
  return EVENTS[id].options.map((option) => ({ ...option, gains: option.gains.map(settle) }));
}
