import { expect, it } from 'vitest';
import { scriptedDice } from '../../core/testing.ts';
import type { Run } from '../model.ts';
import { eventOffers } from '../road/offers.ts';
import { act, legalActions } from '../rules.ts';
import { newRun } from '../testing.ts';
import { EVENT_IDS, type EventId } from './events.ts';
import { RELICS } from './relics.ts';

/** What each option changes. Health is one hero's. A gamble has its win, and then its loss. */
const OUTCOMES: Record<EventId, string[]> = {
  chasm: ['rope -1, relics 1', 'relics 1 / hp -4', 'hp 3'],
  well: ['gold -25, training 1', 'gold 50, rope -1', 'water 1, hp 2'],
  crypt: ['gold 20, torches -1, relics 1', 'hp -4, relics 1', 'hp 1, max 1'],
  pilgrim: ['water -1, hp 2, abilities 1', 'potions -1, training 1', 'hp 3'],
  bear: ['gold 15, potions 2, rations -1', 'torches -1, relics 1', 'rope 1'],
  gambler: ['gold 35 / gold -15', 'dice 1 / max -2', 'potions 1'],
  shrine: ['max -2, training 1, abilities 1', 'water -1, hp 7, max 1', 'gold 30, hp -2'],
  wagon: ['gold 30, potions 1, water -1', 'hp -4, relics 1', 'rope 1, torches 1'],
  duellist: ['hp -4, training 1', 'rations -1, abilities 1', 'water 1, hp 1'],
  spring: ['hp 5', 'potions 2, water -1', 'gold 20'],
  mushrooms: ['hp 3, max 3 / hp -4', 'rations -1, hp 2, max 2', 'potions 1'],
  forge: ['torches -1, training 1', 'gold -30, dice 1', 'gold 15'],
  prisoner: ['rope -1, abilities 1', 'gold 25, potions 1 / hp -3', 'gold 10, rations 1'],
  library: ['torches -1, abilities 1', 'max -1, dice 1', 'hp 4'],
};

function at(id: EventId, stock: number): Run {
  const run = newRun();
  const pack = Object.fromEntries(Object.keys(run.party.pack).map((supply) => [supply, stock])) as Run['party']['pack'];
  const party = { ...run.party, pack, heroes: run.party.heroes.map((hero) => ({ ...hero, hp: 10, max: 20 })) };
  return {
    ...run,
    party,
    path: [0],
    scene: { type: 'choice', place: id, offers: eventOffers({ ...run, party }, id) },
  };
}

function numbersOf({ party: { pack, heroes, relics } }: Run): Record<string, number> {
  return {
    ...pack,
    hp: Math.min(...heroes.map(({ hp }) => hp)),
    max: Math.min(...heroes.map(({ max }) => max)),
    relics: relics.filter((id) => RELICS[id].source === 'common').length,
    dice: relics.filter((id) => RELICS[id].source === 'dice').length + heroes.filter(({ ownDie }) => ownDie).length,
    training: heroes.flatMap(({ ways }) => Object.keys(ways)).length,
    abilities: heroes.flatMap(({ abilities }) => abilities).length,
  };
}

it.each(EVENT_IDS)('%s has its outcomes, and a way on for an empty pack', (id) => {
  const run = at(id, 50);
  const before = numbersOf(run);
  const outcomes = legalActions(run)
    .filter((action) => !('way' in action && action.way === 1))
    .map((action) => {
      const results = [6, 1].map((face) =>
        Object.entries(numbersOf(act(run, action, scriptedDice([face])).state))
          .filter(([key, value]) => value !== before[key])
          .map(([key, value]) => `${key} ${value - before[key]}`)
          .join(', '),
      );
      return [...new Set(results)].join(' / ');
    });
  expect(outcomes).toEqual(OUTCOMES[id]);
  expect(legalActions(at(id, 0)).length).toBeOneOf([1, 2, 3]);
});
