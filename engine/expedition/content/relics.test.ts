import { expect, it } from 'vitest';
import { scriptedDice } from '../../core/testing.ts';
import type { Race } from '../../party/tables.ts';
import { trigger } from '../fight/effects.ts';
import { play } from '../fight/plays.ts';
import { reroll } from '../fight/round.ts';
import { everyHero, table, type TestTable } from '../testing.ts';
import { RELIC_IDS, type RelicId } from './relics.ts';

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

/** What is played, and how the result differs from that of the same play without the relic. */
const RELIC_TRIALS: Record<RelicId, Trial> = {
  whetstone: [strike(1), { '4.hp': -1 }],
  crownedDie: [strike(6), { '4.hp': -1 }],
  twinCoins: [(t) => t.use('fireball', 5), { '4.hp': -1, '5.hp': -1 }],
  nightshade: [(t) => t.use('venom', 6, 4), { '4.poison': 1 }],
  hawkFeather: [(t) => t.use('expose', 1, 4), { '4.mark': 2 }],
  rimeCrown: [(t) => t.use('frost', 1, 4), { '4.frost': 2 }],
  oakBuckler: [(t) => t.use('shield', 1, 1), { '1.guard': 2 }],
  holyWater: [(t) => t.use('mend', 1, 1), { '1.hp': 3 }],
  adderFang: [strike(1), { '4.poison': 1 }],
  huntingHorn: [strike(1), { '4.mark': 2 }],
  winterShard: [strike(1), { '4.frost': 2 }],
  snakeEyes: [strike(1), { '4.hp': -3 }],
  turtleCharm: [strike(2), everyHero('guard', 1)],
  ladder: [strike(3), { pips: 5 }],
  clover: [strike(4), { '0.hp': 2 }],
  warDrum: [nothing, { '4.hp': -2, '5.hp': -2 }],
  banner: [nothing, everyHero('guard', 3)],
  plagueMask: [nothing, { '4.poison': 2, '5.poison': 2 }],
  brambleCloak: [(t) => t.roll(), everyHero('riposte', 1)],
  lantern: [(t) => t.roll(), { '4.mark': 1 }],
  vampireTooth: [kill, { '0.hp': 2 }],
  powderKeg: [kill, { '5.hp': -2 }],
  trophyAxe: [kill, { '0.might': 2 }],
  wingedBoots: [kill, { '0.used': -1 }],
  hourglass: [(t) => ((t.fight.dice = [1, 0]), t.end()), { '0.hp': 3 }],
  sling: [(t) => ((t.fight.dice = [1, 2, 0]), t.end()), { '4.hp': -4 }],
  cookingPot: [win, everyHero('hp', 3)],
  boneDie: [(t) => t.roll(), { pips: 5 }],
  rabbitFoot: [nothing, { rerolls: 1 }],
  flask: [(t) => ((t.units[1].hp = 1), play(t.field, { type: 'potion', hero: 1 })), { '1.hp': 4 }],
  leechJar: [against('poison'), { '4.hp': -2 }],
  icePick: [against('frost'), { '4.hp': -2 }],
};

function numbersAfter(trial: Trial[0], relics: RelicId[], race: Race): Record<string, number> {
  const t = table({ abilities: ['fireball', 'venom', 'expose', 'frost', 'shield', 'mend'], relics, race });
  t.fight.dice = [1, 2, 3, 4, 5, 5, 6];
  trial(t);
  const keys = ['hp', 'guard', 'poison', 'mark', 'frost', 'might', 'riposte', 'used'] as const;
  const units = t.units.flatMap((unit, index) => keys.map((key) => [`${index}.${key}`, unit[key]]));
  return { ...Object.fromEntries(units), pips: t.fight.dice.reduce((a, b) => a + b), rerolls: t.fight.rerolls };
}

const gainOver = (plain: Record<string, number>, aided: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(aided).flatMap(([key, value]) => (value === plain[key] ? [] : [[key, value - plain[key]]])),
  );

it.each(RELIC_IDS)('%s has its effect', (id) => {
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

it('lets relics build on each other', () => {
  const t = table({ relics: ['winterShard', 'rimeCrown', 'icePick'], faces: [1, 1] });
  t.use('strike', 1, 4);
  t.use('strike', 1, 4, 1);
  expect(t.units[4]).toMatchObject({ hp: 7, frost: 8 });
});
