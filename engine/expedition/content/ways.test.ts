import { expect, it } from 'vitest';
import type { Skill } from '../fight/kit.ts';
import { changesIn, everyHero, table } from '../testing.ts';
import { describeSkill } from '../view/texts.ts';
import { idsOf } from './effects.ts';
import { WAYS } from './ways.ts';

/** All that a skill does, but for its numbers. */
const shapeOf = ({ byFace, pair, quick }: Skill) =>
  JSON.stringify([pair, quick, byFace.map((list) => list?.map(({ amount, ...effect }) => effect))]);

it.each(idsOf(WAYS))('each way of training %s changes more than a number', (id) => {
  const shapes = [{}, { [id]: 0 }, { [id]: 1 }].map((ways) =>
    shapeOf(table({ abilities: id === 'strike' ? [] : [id], ways }).field.setting.kit.skills[0].at(-1)!),
  );
  expect(new Set(shapes).size).toBe(3);
});

it.each(idsOf(WAYS))('tells of no effect of 0 in either way of %s', (id) => {
  for (const way of [0, 1]) {
    const { skills } = table({ abilities: id === 'strike' ? [] : [id], ways: { [id]: way } }).field.setting.kit;
    expect(describeSkill(skills[0].at(-1)!)).not.toMatch(/ 0( \w+)?( to [\w ]+)?\./);
  }
});

it('plays a trained ability in its new way', () => {
  const t = table({
    abilities: ['mend', 'expose', 'cleave', 'fireball'],
    ways: { mend: 1, expose: 0, cleave: 0, fireball: 0 },
    faces: [1, 1, 6, 4, 4],
  });
  expect(changesIn(t, () => t.use('mend', 1, undefined, 1))).toEqual(everyHero('hp', 1));
  t.units[4].hp = 9;
  t.use('expose', 1, 4);
  t.use('cleave', 6, 4);
  // Reap deals 8 and the mark 2, so 1 carries on, and the kill gives back the turn.
  expect([t.hp().slice(4), t.units[0].used]).toEqual([[0, 10], 1 << 2]);
  expect(changesIn(t, () => t.use('fireball', 4))).toEqual({ '5.hp': -3, '5.burn': 1 });
});

it('lets only its hero place an own die, once in a fight and without a turn', () => {
  const t = table({ ownDie: true, abilities: ['fireball'], faces: [3, 3, 2, 2, 2, 2] });
  t.fight.dice[1] = 4;
  expect(() => t.use('strike', 3, 4, 1)).toThrow();
  t.fight.dice[1] = 3;
  expect(() => t.use('fireball', 3)).toThrow();
  t.roll(6);
  t.use('strike', 5, 4);
  t.use('strike', 6, 5);
  expect(t.hp().slice(4)).toEqual([6, 5]);
  t.roll();
  expect([t.fight.owners, t.fight.dice.length]).toEqual([[], 5]);
});
