// How the expert weighs offers and roads, in points of health.
import { bestBy, mean } from '../../core/numbers.ts';
import { PRICES } from '../content/numbers.ts';
import type { Choice, Run } from '../model.ts';
import { fullHealthOf, grant, healthOf, inWay, isSearch, isUpgrade } from '../road/gains.ts';
import { lanesAhead } from '../road/map.ts';
import type { Gain, Offer, Party, Stop } from '../road/model.ts';
import { choicesAmong, openLanes } from '../rules.ts';
import { LAST_ROW, rowsLeft } from './outlook.ts';
import { spar } from './sparring.ts';

const POTION = 9;
const GOLD = 0.3;
const SUPPLY = 4;
/** Spoils whose best adds less than this in a round are worth a torch. */
const POOR_SPOILS = 0.5;

function worthOfStores(party: Party, left: number): number {
  const { gold, potions, rope, torches, water, rations } = party.pack;
  const health = healthOf(party.heroes);
  const full = fullHealthOf(party.heroes);
  const share = left / LAST_ROW;
  const stores = GOLD * gold + SUPPLY * (rope + torches + water + rations);
  // Health counts for more the less of it there is.
  return (
    health -
    (0.8 * (full - health) ** 2) / full +
    full * (0.6 + share) +
    POTION * potions +
    stores * Math.min(1, 4 * share)
  );
}

/** Over how many rounds an upgrade is counted. Health is regained along the way, so it is less than all that are left. */
const roundsServed = (left: number): number => 5 + 0.5 * left;

/**
 * Single rounds flatter an upgrade. Those that the expert takes are appraised at about 40 health, and a fit to its
 * wins put them at about 10.
 */
const UPGRADE_DISCOUNT = 0.25;

/** Turns a lead between two appraised offers into health that is fit to be shown. */
export function leadInHealth(lead: number, ...compared: Offer[]): number {
  return compared.some(({ gains }) => gains.some(isUpgrade)) ? lead * UPGRADE_DISCOUNT : lead;
}

export interface Appraisal {
  action: Choice;
  worth: number;
  /** Its worth as each sparred round has it. */
  trials: number[];
}

/** The offers that can be taken, best first. */
export function appraise(run: Run, offers: Offer[], seed: number, rounds: number): Appraisal[] {
  const { party } = run;
  const left = rowsLeft(run);
  // Where every offer is an upgrade, they need only be compared with each other.
  let before = offers.every(({ gains }) => gains.some(isUpgrade)) ? Array<number>(rounds).fill(0) : undefined;
  const sparred = (gains: Gain[]): number[] => {
    if (!gains.some(isUpgrade)) return Array<number>(rounds).fill(0);
    const base = (before ??= spar(party, seed, rounds));
    return spar(grant(party, gains), seed, rounds).map((worth, round) => worth - base[round]);
  };
  const stores = (gains: Gain[]): number => worthOfStores(grant(party, gains), left) - worthOfStores(party, left);
  return choicesAmong(run, offers)
    .map((action) => {
      const { gamble } = offers[action.offer];
      const gains = inWay(offers[action.offer].gains, action.way);
      const odds = gamble ? (7 - gamble.needs) / 6 : 1;
      const certain = odds * stores(gains) + (1 - odds) * stores(gamble?.losses ?? []);
      const hoped = isSearch(offers[action.offer]) ? POOR_SPOILS : 0;
      const trials = sparred(gains).map((gain) => certain + odds * (gain + hoped) * roundsServed(left));
      return { action, worth: mean(trials), trials };
    })
    .sort((a, b) => b.worth - a.worth);
}

/** The share of the party's health that a stop usually costs. */
const TOLLS = { fight: 0.12, elite: 0.3, boss: 0.4, camp: 0, trader: 0, event: 0 };

function worthOfWay(map: Stop[][], row: number, lane: number, health: number, gold: number): number {
  const { kind, next } = map[row][lane];
  const rests = kind === 'camp' && health < 0.7;
  const after = rests ? Math.min(1, health + 0.5) : health - TOLLS[kind];
  const bought = kind === 'trader' ? Math.min(2, Math.floor(gold / PRICES.relic)) : 0;
  const upgrades = { fight: 1.2, elite: 1.8, boss: 0, camp: rests ? 0 : 1, trader: bought, event: 0.8 }[kind];
  const danger = TOLLS[kind] > 0 ? 14 * Math.max(0, 0.6 - after) ** 2 : 0;
  const purse = gold - bought * PRICES.relic + TOLLS[kind] * 100;
  const onward = next.map((ahead) => worthOfWay(map, row + 1, ahead, after, purse));
  return upgrades - danger + (onward.length > 0 ? Math.max(...onward) : 0);
}

/** In upgrades. */
const ROPE = 0.6;

/** Looks along every way to the boss. */
export function bestLane(run: Run): number {
  const { party, map, path } = run;
  const health = healthOf(party.heroes) / fullHealthOf(party.heroes);
  const cost = (lane: number): number => (lanesAhead(run).includes(lane) ? 0 : ROPE);
  return bestBy(openLanes(run), (lane) => worthOfWay(map, path.length, lane, health, party.pack.gold) - cost(lane));
}
