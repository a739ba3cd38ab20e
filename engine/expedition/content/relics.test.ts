import { expect, it } from 'vitest';
import { scriptedDice } from '../../core/testing.ts';
import type { Race } from '../../party/tables.ts';
import { partyAfter, settingAt } from '../fight-rules.ts';
import { trigger } from '../fight/effects.ts';
import { play } from '../fight/plays.ts';
import { newFight, reroll } from '../fight/round.ts';
import { everyHero, newRun, table, type TestTable } from '../testing.ts';
import { idsOf } from './effects.ts';
import type { RelicId } from './relics.ts';

type Trial = [play: (t: TestTable) => void, gain: Record<string, number>];

const nothing = () => undefined;
const strike = (face: number) => (t: TestTable) => t.use('strike', face, 4);
const kill = (t: TestTable) => {
  t.units[4].hp = 1;
  t.use('strike', 5, 4);
};
const against = (condition: 'poison' | 'frost') => (t: TestTable) => {
  t.units[4][condition] = 1;
  t.use('strike', 1, 4);
};
const win = (t: TestTable) => trigger(t.field, 'victory');

const roll =
  (...faces: number[]) =>
  (t: TestTable) =>
    t.roll(...faces);
const enemies = (key: string, change: number) => ({ [`4.${key}`]: change, [`5.${key}`]: change });

/** These change only gold, potions and the enemies' strength, which a table has none of. */
const OF_THE_ROAD = ['bottomlessJug', 'glassDay', 'marketDay', 'thirstDay'] as const;

/** What is played, and how the result differs from that of the same play without the relic. */
const RELIC_TRIALS: Record<Exclude<RelicId, (typeof OF_THE_ROAD)[number]>, Trial> = {
  whetstone: [strike(1), { '4.hp': -1 }],
  crownedDie: [strike(6), { '4.hp': -1 }],
  twinCoins: [(t) => t.use('fireball', 5), { '4.hp': -2, '5.hp': -2 }],
  nightshade: [(t) => t.use('venom', 6, 4), { '4.poison': 1 }],
  hawkFeather: [(t) => t.use('expose', 1, 4), { '4.mark': 2 }],
  rimeCrown: [(t) => t.use('frost', 1, 4), { '4.frost': 2 }],
  oakBuckler: [(t) => t.use('shield', 1, 1), { '1.guard': 1 }],
  holyWater: [(t) => t.use('mend', 1, 1), { '1.hp': 2 }],
  adderFang: [strike(2), { '4.poison': 2 }],
  huntingHorn: [strike(1), { '4.mark': 2 }],
  winterShard: [strike(1), { '4.frost': 2 }],
  snakeEyes: [strike(1), { '4.hp': -3 }],
  turtleCharm: [strike(2), everyHero('guard', 1)],
  ladder: [strike(3), { pips: 5, '0.guard': 4 }],
  clover: [strike(4), { '0.hp': 2 }],
  warDrum: [nothing, { '4.hp': -2, '5.hp': -2 }],
  banner: [nothing, everyHero('guard', 2)],
  plagueMask: [nothing, { '4.poison': 2, '5.poison': 2 }],
  brambleCloak: [(t) => t.roll(), everyHero('riposte', 1)],
  lantern: [(t) => t.roll(), { '4.mark': 1 }],
  vampireTooth: [kill, { '0.hp': 2 }],
  powderKeg: [kill, { '5.hp': -2 }],
  trophyAxe: [kill, { '0.might': 2 }],
  wingedBoots: [kill, { '0.used': -1 }],
  hourglass: [(t) => ((t.fight.dice = [1, 0]), t.end()), { '0.hp': 3 }],
  sling: [(t) => ((t.fight.dice = [1, 2, 0]), t.end()), { '4.hp': -8 }],
  cookingPot: [win, everyHero('hp', 3)],
  boneDie: [(t) => t.roll(), { pips: 5 }],
  rabbitFoot: [nothing, { rerolls: 1 }],
  flask: [(t) => ((t.units[1].hp = 1), play(t.field, { type: 'potion', hero: 1 })), { '1.hp': 10 }],
  leechJar: [against('poison'), { '4.hp': -3 }],
  icePick: [against('frost'), { '4.hp': -2 }],
  bellows: [(t) => t.use('ignite', 2, 4), { '4.burn': 2 }],
  tinderbox: [strike(5), { '4.burn': 2 }],
  foxTail: [strike(1), { '0.dodge': 1 }],
  smokeBomb: [nothing, { '0.dodge': 2 }],
  dicePouch: [roll(), { pips: 6 }],
  chisel: [roll(2, 2), { pips: 8 }],
  leadWeight: [roll(3), { pips: 3 }],
  goldLeaf: [roll(4), { pips: 2 }],

  titanDie: [roll(), { pips: 15, rerolls: -1 }],
  gamblerCup: [(t) => reroll(t.field, [0], scriptedDice([1])), { ...enemies('hp', -2), rerolls: 1 }],
  bloodPact: [nothing, { ...everyHero('might', 2), ...everyHero('hp', -3) }],
  bastion: [roll(), everyHero('guard', 2)],
  frozenHeart: [roll(), enemies('frost', 1)],
  blackSpot: [roll(), { '4.mark': 4 }],
  skeletonKey: [
    (t) => t.field.setting.kit.skills[0][2].byFace[1] && t.use('venom', 1, 4),
    { '4.poison': 2, '0.used': 1, pips: -1, rerolls: -1 },
  ],
  scythe: [(t) => ((t.units[5].guard = 9), kill(t)), { '5.hp': -5 }],
  phoenixFeather: [(t) => ((t.units[0].hp = 0), t.roll()), { ...everyHero('hp', 2), '0.hp': 1 }],
  quicksilver: [strike(6), { '0.used': -1, '0.hp': -3 }],
  sandman: [(t) => t.end(), { '0.hp': 7 }],

  giantDay: [nothing, everyHero('might', 2)],
  plentyDay: [roll(), { pips: 10, rerolls: -1 }],
  fireDay: [nothing, enemies('burn', 2)],
  smallDay: [(t) => (t.roll(6, 2), t.use('strike', 2, 4)), { pips: -5, '4.hp': -2 }],
  thornDay: [strike(5), { ...everyHero('riposte', 3), '4.hp': 2 }],
  huntDay: [kill, everyHero('hp', 1)],
};

function numbersAfter(trial: Trial[0], relics: RelicId[], race: Race): Record<string, number> {
  const t = table({ abilities: ['fireball', 'venom', 'expose', 'frost', 'shield', 'mend', 'ignite'], relics, race });
  t.fight.dice = [1, 2, 3, 4, 5, 5, 6];
  trial(t);
  const keys = ['hp', 'guard', 'poison', 'mark', 'frost', 'might', 'riposte', 'burn', 'dodge', 'used'] as const;
  const units = t.units.flatMap((unit, index) => keys.map((key) => [`${index}.${key}`, unit[key]]));
  return { ...Object.fromEntries(units), pips: t.fight.dice.reduce((a, b) => a + b), rerolls: t.fight.rerolls };
}

const gainOver = (plain: Record<string, number>, aided: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(aided).flatMap(([key, value]) => (value === plain[key] ? [] : [[key, value - plain[key]]])),
  );

it.each(idsOf(RELIC_TRIALS))('%s has its effect', (id) => {
  const [trial, gain] = RELIC_TRIALS[id];
  expect(gainOver(numbersAfter(trial, [], 'Human'), numbersAfter(trial, [id], 'Human'))).toEqual(gain);
});

it.each<[Race, Race, ...Trial]>([
  ['Human', 'Elf', win, everyHero('hp', 2)],
  ['Dwarf', 'Human', nothing, everyHero('guard', 3)],
  ['Elf', 'Human', strike(6), { '4.hp': -1 }],
  ['Gnome', 'Human', strike(2), { '0.guard': 2 }],
  ['Halfling', 'Human', (t) => reroll(t.field, [0], scriptedDice([1])), everyHero('guard', 1)],
])('the %s has a trait', (race, other, trial, gain) => {
  expect(gainOver(numbersAfter(trial, [], other), numbersAfter(trial, [], race))).toEqual(gain);
});

it('has relics that change the road', () => {
  const numbers = (relics: RelicId[]) => {
    const start = newRun();
    const run = { ...start, path: [0], party: { ...start.party, relics } };
    const setting = settingAt(run);
    const { gold, potions } = partyAfter(run, newFight(setting, run.party.heroes, ['goblin'], 0)).pack;
    return [
      gold - start.party.pack.gold,
      potions,
      setting.health / settingAt(start).health,
      setting.damage / settingAt(start).damage,
    ].map((value) => +value.toFixed(2));
  };
  expect(OF_THE_ROAD.map((id) => numbers([id]))).toEqual([
    [8, 1, 1, 1],
    [10, 0, 0.75, 1.3],
    [25, 0, 1, 1.1],
    [10, 1, 1, 1.2],
  ]);
});

it('lets relics build on each other', () => {
  const t = table({ relics: ['winterShard', 'rimeCrown', 'icePick'], faces: [1, 1] });
  t.use('strike', 1, 4);
  t.use('strike', 1, 4, 1);
  expect(t.units[4]).toMatchObject({ hp: 7, frost: 8 });
});
