// What an offer does to the party.
import { clamp, sumBy } from '../../core/numbers.ts';
import { VIGOUR } from '../content/numbers.ts';
import type { Gain, Hero, Offer, Party, Upgrade, WayIndex } from './model.ts';

const UPGRADES: Gain['kind'][] = ['relic', 'learn', 'train', 'master', 'ownDie'];
export const isUpgrade = (gain: Gain): gain is Upgrade => UPGRADES.includes(gain.kind);
export const isCost = (gain: Gain): boolean => 'amount' in gain && gain.amount < 0;
export const isSearch = ({ gains }: Offer): boolean => gains.some(({ kind }) => kind === 'search');

/** The ways in which an offer can be taken: two if it trains an ability, and otherwise just one. */
export function waysOf({ gains }: Offer): (WayIndex | undefined)[] {
  return gains.some(({ kind }) => kind === 'train') ? [0, 1] : [undefined];
}

export function inWay(gains: Gain[], way?: WayIndex): Gain[] {
  return gains.map((gain) => (gain.kind === 'train' ? { ...gain, way } : gain));
}

/** The road never takes a hero's last point of health. */
const withHealth = (hero: Hero, gained: number): Hero => ({
  ...hero,
  hp: clamp(hero.hp + gained, 1, hero.max),
});

export function withVigour(hero: Hero, gained: number): Hero {
  return withHealth({ ...hero, max: Math.max(1, hero.max + gained) }, Math.max(0, gained));
}

function grantOne(party: Party, gain: Gain): Party {
  const each = (change: (hero: Hero) => Hero, only?: number): Party => ({
    ...party,
    heroes: party.heroes.map((hero, index) => ((only ?? index) === index ? change(hero) : hero)),
  });
  switch (gain.kind) {
    case 'relic':
      return { ...party, relics: [...party.relics, gain.relic] };
    case 'learn':
      return each(
        (hero) => withVigour({ ...hero, abilities: [...hero.abilities, gain.ability] }, VIGOUR.learning),
        gain.hero,
      );
    case 'train':
      return each(
        (hero) => withVigour({ ...hero, ways: { ...hero.ways, [gain.skill]: gain.way ?? 0 } }, VIGOUR.training),
        gain.hero,
      );
    case 'master':
      return each((hero) => ({ ...hero, mastery: hero.mastery + 1 }), gain.hero);
    case 'ownDie':
      return each((hero) => ({ ...hero, ownDie: true }), gain.hero);
    case 'search':
      return party;
    case 'rest':
      return each((hero) => withHealth(hero, Math.ceil(hero.max * gain.share)));
    case 'health':
      return each((hero) => withHealth(hero, gain.amount));
    case 'vigour':
      return each((hero) => withVigour(hero, gain.amount));
    default:
      return { ...party, pack: { ...party.pack, [gain.kind]: party.pack[gain.kind] + gain.amount } };
  }
}

export const grant = (party: Party, gains: Gain[]): Party => gains.reduce(grantOne, party);

/** A stake must be in the pack too. */
export function canAfford(party: Party, { gains, gamble }: Offer): boolean {
  const costs = [...gains, ...(gamble?.losses ?? [])].filter(isCost);
  return Object.values(grant(party, costs).pack).every((left) => left >= 0);
}

export const healthOf = (units: { hp: number }[]): number => sumBy(units, ({ hp }) => hp);
export const fullHealthOf = (units: { max: number }[]): number => sumBy(units, ({ max }) => max);
