import { expect, it } from 'vitest';
import { hero } from '../../party/testing.ts';
import { kitOf } from '../fight/kit.ts';
import { muster } from '../road/muster.ts';
import { changesIn, everyHero, table } from '../testing.ts';
import { ABILITY_IDS, type AbilityId } from './abilities.ts';

/** The face, the target, and all that changes. The goblins, units 4 and 5, have 11 health. */
const EFFECTS: Record<AbilityId, [number, number | undefined, Record<string, number>]> = {
  shield: [4, 1, { '1.guard': 4, '1.riposte': 1 }],
  challenge: [2, 4, { '0.guard': 3, '0.riposte': 2 }],
  bash: [2, 4, { '0.guard': 2, '4.hp': -5 }],
  shieldWall: [5, undefined, { ...everyHero('guard', 2), ...everyHero('riposte', 1) }],
  rally: [1, 1, { '1.guard': 2, '1.might': 1 }],
  intercept: [1, 4, { '4.hp': -5, '0.guard': 4 }],
  roar: [1, undefined, { '4.frost': 1, '5.frost': 1, '0.might': 1 }],
  tumble: [3, 4, { '4.hp': -3, '0.dodge': 1 }],
  ward: [3, 1, { '1.hp': 1, '1.dodge': 1 }],
  barrier: [2, 1, { '1.guard': 3, '4.frost': 2, '5.frost': 2 }],
  ignite: [2, 4, { '4.hp': -5, '4.burn': 2 }],
  cleave: [6, 4, { '4.hp': -7 }],
  rage: [1, 4, { '4.hp': -6 }],
  bloodlust: [3, 4, { '4.hp': -6 }],
  whirlwind: [3, undefined, { '4.hp': -3, '5.hp': -3 }],
  rampage: [6, 5, { '5.hp': -11, '0.hp': -2 }],
  expose: [1, 4, { '4.hp': -2, '4.mark': 2 }],
  venom: [6, 4, { '4.poison': 4 }],
  dart: [2, 5, { '5.hp': -2 }],
  backstab: [4, 4, { '4.hp': -6 }],
  smoke: [3, undefined, { '4.poison': 1, '5.poison': 1, '4.frost': 1, '5.frost': 1 }],
  mend: [5, 2, { '2.hp': 4 }],
  bless: [1, 2, { '2.guard': 2 }],
  smite: [6, 4, { '4.hp': -5, '0.hp': 2 }],
  prayer: [1, undefined, { ...everyHero('hp', 2), ...everyHero('guard', 1) }],
  miracle: [1, 3, { '3.hp': 6 }],
  fireball: [5, undefined, { '4.hp': -4, '5.hp': -4 }],
  frost: [2, 4, { '4.hp': -3, '4.frost': 2 }],
  missiles: [3, 4, { '4.hp': -4 }],
  freeze: [1, 4, { '4.hp': -3 }],
  blizzard: [6, undefined, { '4.hp': -2, '5.hp': -2, '4.frost': 1, '5.frost': 1 }],
  twist: [1, undefined, { '0.hp': -3 }],
  bolt: [6, 4, { '4.hp': -10 }],
  siphon: [2, 4, { '4.hp': -4, '0.hp': 4 }],
  mirror: [4, undefined, { '0.guard': 1, '0.hp': -2 }],
  wildfire: [5, undefined, { '4.hp': -4, '5.hp': -4, '0.hp': -2 }],
};

it.each(ABILITY_IDS)('%s has its effect', (id) => {
  const [face, target, changes] = EFFECTS[id];
  const t = table({ abilities: [id], faces: [face, face] });
  expect(changesIn(t, () => t.use(id, face, target))).toEqual(changes);
});

it.each<[AbilityId, number[]]>([
  ['bless', [0, 2, 4, 6, 6]],
  ['miracle', [0, 2, 4, 6, 6]],
  ['twist', [6, 1, 3, 5, 6]],
  ['mirror', [1, 1, 3, 5, 6, 1]],
  ['fireball', [0, 0, 3, 5, 6]],
])('%s changes the tray', (id, dice) => {
  const t = table({ abilities: [id], faces: [1, 1, 3, 5, 6] });
  t.use(id, 1);
  expect(t.fight.dice).toEqual(dice);
});

it('gives a hero one turn, besides one use of each quick ability', () => {
  const t = table({ abilities: ['dart', 'fireball', 'rally'], faces: [1, 1, 1, 3, 4] });
  expect(() => t.use('fireball', 3)).toThrow();
  t.use('dart', 1);
  expect(() => t.use('dart', 1)).toThrow();
  t.use('strike', 3);
  expect(() => t.use('strike', 4)).toThrow();
  t.use('rally', 1, 0, 1);
  expect(changesIn(t, () => t.use('strike', 4, 5))).toEqual({ '5.hp': -5 });
});

it('makes order matter: a mark counts for each later blow, and damage carries', () => {
  const t = table({ abilities: ['expose', 'missiles', 'cleave'], faces: [1, 1, 6] });
  t.use('expose', 1, 4);
  t.use('missiles', 1, 4, 1);
  expect(t.hp().slice(4)).toEqual([1, 11]);
  t.use('cleave', 6, 4, 2);
  expect(t.hp().slice(4)).toEqual([0, 3]);
});

it('taunts, stuns, heals on a kill, wakes the fallen and adds poison to a backstab', () => {
  const t = table({
    abilities: ['challenge', 'freeze', 'miracle', 'bloodlust', 'backstab'],
    faces: [1, 1, 1, 1, 4],
    line: ['goblin', 'goblin', 'ogre', 'archer'],
  });
  Object.assign(t.units[0], { hp: 0 });
  Object.assign(t.units[7], { hp: 1 });
  Object.assign(t.units[6], { poison: 3, guard: 9 });
  t.use('challenge', 1, 4, 1);
  t.use('freeze', 1, 5, 2);
  expect([t.units[4].target, t.units[5].intent]).toEqual([1, null]);
  t.use('miracle', 1, 0, 3);
  expect(changesIn(t, () => t.use('backstab', 5, 6))).toEqual({ '6.hp': -10 });
  t.roll(1);
  expect(changesIn(t, () => t.use('bloodlust', 1, 7))).toEqual({ '7.hp': -1, '0.hp': 5 });
});

it('takes Strike, and the bonus of an ability, from the sheet', () => {
  const skillsOf = (dexterity: number, strength: number) =>
    kitOf(muster([hero({ class: 'barbarian', race: 'Dwarf', stats: { dexterity, strength } })])).skills[0].map(
      ({ byFace }) => byFace.slice(1).map((list) => list?.[0].amount ?? null),
    );
  expect(skillsOf(8, 14).slice(0, 2)).toEqual([
    [null, null, null, 4, 5, 6],
    [null, null, null, 5, 6, 7],
  ]);
  expect(skillsOf(16, 22).slice(0, 2)).toEqual([
    [null, 3, 4, 5, 6, 8],
    [null, null, null, 7, 8, 9],
  ]);
});
