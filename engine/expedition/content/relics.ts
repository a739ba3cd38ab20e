import type { Race } from '../../party/tables.ts';
import { effect, idsOf, LOW, type EffectKind } from './effects.ts';
import { bonus, boost, carved, lasts, moment, placing, type Filter, type Perk } from './perks.ts';

export interface Relic {
  name: string;
  /** `dice` relics change the dice. Only bosses give `boss` relics, and a `twist` is the rule of a daily road. */
  source: 'common' | 'dice' | 'boss' | 'twist';
  perks: Perk[];
  price: Perk[];
  /** It is offered only to a party that has such an ability. */
  needs?: EffectKind | 'pair';
}

type Needs = Relic['needs'];
const common = (name: string, perks: Perk | Perk[], needs?: Needs): Relic => ({
  name,
  source: 'common',
  perks: [perks].flat(),
  price: [],
  needs,
});
const ofDice = (name: string, ...perks: Perk[]): Relic => ({ name, source: 'dice', perks, price: [] });
const ofBoss = (name: string, perks: Perk[], price: Perk[], needs?: Needs): Relic => ({
  name,
  source: 'boss',
  perks,
  price,
  needs,
});
const twist = (name: string, perks: Perk[], price: Perk[]): Relic => ({ name, source: 'twist', perks, price });
const STRIKE: Filter = { only: 'strike' };

const TABLE = {
  whetstone: common('Whetstone', boost('damage', 1, STRIKE)),
  crownedDie: common('Crowned Die', boost('damage', 1, { faces: [6] })),
  twinCoins: common('Twin Coins', boost('damage', 2, { only: 'pair' }), 'pair'),
  nightshade: common('Nightshade', boost('poison', 1), 'poison'),
  hawkFeather: common('Hawk Feather', boost('mark', 2), 'mark'),
  rimeCrown: common('Rime Crown', boost('frost', 2), 'frost'),
  oakBuckler: common('Oak Buckler', boost('guard', 1), 'guard'),
  holyWater: common('Holy Water', boost('heal', 2), 'heal'),
  bellows: common('Bellows', boost('burn', 2), 'burn'),

  adderFang: common('Adder Fang', placing(STRIKE, effect('poison', 'target', 2))),
  huntingHorn: common('Hunting Horn', placing(STRIKE, effect('mark', 'target', 2))),
  winterShard: common('Winter Shard', placing(STRIKE, effect('frost', 'target', 2))),
  tinderbox: common('Tinderbox', placing({ ...STRIKE, faces: [5, 6] }, effect('burn', 'target', 2))),
  snakeEyes: common('Snake Eyes', placing({ faces: [1] }, effect('damage', 'weakestEnemy', 3))),
  turtleCharm: common('Turtle Charm', placing({ faces: [2] }, effect('guard', 'party', 1))),
  ladder: common('Silver Ladder', [
    placing({ faces: [3] }, effect('raise', 'self', 1)),
    placing({ faces: [3] }, effect('guard', 'self', 4)),
  ]),
  clover: common('Four-leaf Clover', placing({ faces: [4] }, effect('heal', 'weakestHero', 2))),
  foxTail: common('Fox Tail', placing({ faces: [1] }, effect('dodge', 'self', 1))),

  warDrum: common('War Drum', moment('fightStart', effect('damage', 'enemies', 2))),
  banner: common('Old Banner', moment('fightStart', effect('guard', 'party', 2))),
  plagueMask: common('Plague Mask', moment('fightStart', effect('poison', 'enemies', 2))),
  smokeBomb: common('Smoke Bomb', moment('fightStart', effect('dodge', 'weakestHero', 2))),
  brambleCloak: common('Bramble Cloak', moment('roundStart', effect('riposte', 'party', 1))),
  lantern: common('Hunter’s Lantern', moment('roundStart', effect('mark', 'weakestEnemy', 1))),
  vampireTooth: common('Vampire Tooth', moment('kill', effect('heal', 'self', 2))),
  powderKeg: common('Powder Keg', moment('kill', effect('damage', 'enemies', 2))),
  trophyAxe: common('Trophy Axe', moment('kill', effect('might', 'self', 2))),
  wingedBoots: common('Winged Boots', moment('kill', effect('ready', 'self'))),
  hourglass: common('Hourglass', moment('spare', effect('guard', 'weakestHero', 3))),
  sling: common('Sling', moment('spare', effect('damage', 'weakestEnemy', 4))),
  cookingPot: common('Cooking Pot', moment('victory', effect('heal', 'party', 3))),

  flask: common('Alchemist’s Flask', bonus('potion', 10)),
  leechJar: common('Leech Jar', bonus('againstPoisoned', 3), 'poison'),
  icePick: common('Ice Pick', bonus('againstFrosted', 2), 'frost'),

  boneDie: ofDice('Bone Die', bonus('dice')),
  rabbitFoot: ofDice('Rabbit’s Foot', bonus('rerolls')),
  dicePouch: ofDice('Dice Pouch', bonus('keeps')),
  chisel: ofDice('Chisel', carved(2, 6)),
  leadWeight: ofDice('Lead Weight', carved(3, 6)),
  goldLeaf: ofDice('Gold Leaf', carved(4, 6)),

  titanDie: ofBoss('Titan’s Die', [bonus('dice', 3)], [bonus('rerolls', -1)]),
  gamblerCup: ofBoss(
    'Gambler’s Cup',
    [bonus('rerolls'), moment('reroll', effect('damage', 'enemies', 2))],
    [bonus('potion', -3)],
  ),
  bloodPact: ofBoss(
    'Blood Pact',
    [moment('fightStart', effect('might', 'party', 2))],
    [moment('fightStart', effect('pay', 'party', 3)), bonus('enemyHealth', 10)],
  ),
  bastion: ofBoss(
    'Bastion Stone',
    [lasts('guard'), moment('roundStart', effect('guard', 'party', 1))],
    [boost('damage', -1, STRIKE)],
  ),
  frozenHeart: ofBoss(
    'Frozen Heart',
    [lasts('frost'), moment('fightStart', effect('frost', 'enemies', 1))],
    [bonus('enemyHealth', 10)],
  ),
  blackSpot: ofBoss(
    'Black Spot',
    [lasts('mark'), moment('roundStart', effect('mark', 'weakestEnemy', 2))],
    [bonus('enemyBlows', 6)],
  ),
  skeletonKey: ofBoss('Skeleton Key', [bonus('anyFace')], [bonus('rerolls', -1)]),
  scythe: ofBoss(
    'Reaper’s Scythe',
    [bonus('carries'), bonus('pierces'), boost('damage', 1, STRIKE)],
    [bonus('gold', -50)],
  ),
  phoenixFeather: ofBoss(
    'Phoenix Feather',
    [moment('roundStart', effect('revive', 'party', 1))],
    [bonus('enemyBlows', 8)],
  ),
  quicksilver: ofBoss(
    'Quicksilver',
    [bonus('dice'), placing({ faces: [6] }, effect('ready', 'self'))],
    [placing({ faces: [6] }, effect('pay', 'self', 3))],
  ),
  bottomlessJug: ofBoss('Bottomless Jug', [bonus('refill')], [bonus('gold', -20)]),
  sandman: ofBoss('Sandman’s Bell', [moment('fightStart', effect('stun', 'enemies'))], [bonus('fury', 2)]),

  glassDay: twist('Day of Glass', [bonus('enemyHealth', -25)], [bonus('enemyBlows', 30)]),
  giantDay: twist('Day of Giants', [moment('fightStart', effect('might', 'party', 2))], [bonus('enemyHealth', 35)]),
  plentyDay: twist('Day of Plenty', [bonus('dice', 2)], [bonus('rerolls', -1)]),
  fireDay: twist('Day of Fire', [moment('fightStart', effect('burn', 'enemies', 2))], [bonus('fury', 3)]),
  smallDay: twist('Day of Small Things', [boost('damage', 2, { faces: LOW })], [carved(6, 1)]),
  marketDay: twist('Market Day', [bonus('gold', 150)], [bonus('enemyBlows', 10)]),
  thirstDay: twist('Day of Thirst', [bonus('refill')], [bonus('enemyBlows', 20)]),
  thornDay: twist(
    'Day of Thorns',
    [moment('roundStart', effect('riposte', 'party', 3))],
    [boost('damage', -2, STRIKE)],
  ),
  huntDay: twist('Day of the Hunt', [moment('kill', effect('heal', 'party', 1))], [bonus('enemyHealth', 15)]),
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = idsOf(RELICS);

export const relicsFrom = (source: Relic['source']): RelicId[] =>
  RELIC_IDS.filter((id) => RELICS[id].source === source);

export const RACE_TRAITS: Record<Race, { name: string; perk: Perk }> = {
  Human: { name: 'Second wind', perk: moment('victory', effect('heal', 'self', 2)) },
  Dwarf: { name: 'Stout', perk: moment('fightStart', effect('guard', 'self', 3)) },
  Elf: { name: 'Keen eye', perk: boost('damage', 1, { faces: [6] }) },
  Gnome: { name: 'Tinker', perk: placing({ faces: [1, 2] }, effect('guard', 'self', 2)) },
  Halfling: { name: 'Nimble', perk: moment('reroll', effect('guard', 'self', 1)) },
};
