import { expect, it } from 'vitest';
import { changesIn, everyHero, table } from '../testing.ts';
import { ENEMIES, ENEMY_IDS, type EnemyId } from './enemies.ts';

const all = (lost: number, more = {}) => ({ ...everyHero('hp', -lost), ...more });
const first = (lost: number, more = {}) => ({ '0.hp': -lost, ...more });

/** What each move does, by phase. The enemy is unit 4 and a little hurt, beside an idle goblin with 5 health. */
const MOVES: Record<EnemyId, Record<string, number>[][]> = {
  goblin: [[first(3), first(4)]],
  archer: [[first(3), all(1)]],
  wolf: [[first(3)]],
  shaman: [[first(2, { '5.hp': 4 })]],
  shieldBearer: [[first(2), first(3)]],
  cutpurse: [[first(3)]],
  boar: [[first(1), first(9)]],
  spider: [[first(2, { '0.poison': 2 }), first(2, { '0.bound': 2 })]],
  ogre: [[first(5), all(4)]],
  skeleton: [[first(4)]],
  ghost: [[first(4), all(1)]],
  bat: [[first(4, { '4.hp': 2 })]],
  necromancer: [[{ '6.hp': 12 }, first(5), first(5)]],
  slime: [[first(5)]],
  slimelet: [[first(2)]],
  witch: [[first(3, { '0.bound': 2 }), first(3, { '0.poison': 2 })]],
  graveKnight: [[first(7), first(4, { '5.guard': 5 })]],
  imp: [[first(4)]],
  cultist: [[{ '5.might': 2 }, first(5)]],
  golem: [[first(6), first(11)]],
  salamander: [[first(5), all(2)]],
  orc: [[first(4)]],
  wisp: [[first(5)]],
  troll: [[first(8, { '4.hp': 2 }), all(5)]],
  goblinKing: [
    [first(5), { '6.hp': 11 }, first(4, { '5.might': 1 })],
    [first(8), first(12)],
  ],
  broodmother: [
    [first(4, { '0.poison': 2 }), { '6.hp': 9 }, all(2, everyHero('bound', 2))],
    [first(6, { '4.hp': 6 }), first(5)],
  ],
  lich: [
    [first(7, { '4.hp': 2 }), { '6.hp': 12 }, all(3)],
    [first(7), all(6)],
  ],
  hydra: [
    [first(8), all(2, everyHero('poison', 1))],
    [first(9, { '4.hp': 4 }), all(3)],
    [all(6), first(12)],
  ],
  emberDragon: [
    [first(10), all(3)],
    [all(8), first(11)],
    [first(12), all(5)],
  ],
  stormDragon: [
    [first(8), { '6.hp': 10 }, all(3)],
    [all(3, everyHero('bound', 2)), first(14)],
    [first(8), all(2)],
  ],
};

it.each(ENEMY_IDS)('%s does what it shows', (id) => {
  const { phases, hp } = ENEMIES[id];
  const done = phases.map(({ moves }, phase) =>
    moves.map((_move, move) => {
      const t = table({ line: [id, 'goblin'] });
      t.units[4].hp = Math.floor(hp * (1 - phase / phases.length)) - 2;
      t.units[4].moves = 0;
      for (let shown = 0; shown <= move; shown++) t.roll();
      Object.assign(t.units[5], { hp: 5, intent: null });
      return changesIn(t, t.end);
    }),
  );
  expect(done).toEqual(MOVES[id]);
});

it.each<[EnemyId, number, number, Record<string, number>]>([
  ['shieldBearer', 5, 5, { '5.hp': -3 }],
  ['shieldBearer', 5, 4, { '4.hp': -5 }],
  ['golem', 5, 4, { '4.hp': -3 }],
  ['graveKnight', 1, 4, {}],
  ['ghost', 4, 4, {}],
  ['ghost', 5, 4, { '4.hp': -5 }],
  ['wisp', 4, 4, {}],
  ['wisp', 3, 4, { '4.hp': -3 }],
  ['salamander', 3, 4, { '4.hp': -3, '0.hp': -1 }],
])('with a %s in the line, a Strike of %i on unit %i', (id, face, target, changes) => {
  const t = table({ line: [id, 'goblin'], faces: [face] });
  expect(changesIn(t, () => t.use('strike', face, target))).toEqual(changes);
});

function felled(line: EnemyId[], faces?: number[]) {
  const t = table({ line, faces });
  t.units[4].hp = 1;
  t.use('strike', 5, 4);
  return t;
}

it('has enemies whose fall matters', () => {
  expect(felled(['goblin', 'wolf']).units[5].damage).toBe(6);
  expect(felled(['imp', 'goblin']).units[5].hp).toBe(5);
  expect(felled(['slime']).units.slice(4)).toMatchObject([{ kind: 'slimelet', intent: null }, { kind: 'slimelet' }]);
  expect(felled(['cutpurse', 'goblin'], [1, 6, 2, 3, 5]).fight.dice).toEqual([1, 0, 2, 3, 0, 6]);
  expect(felled(['goblinKing', 'skeleton']).hp().slice(4)).toEqual([0, 0]);
});

it('raises a skeleton once, and only while the fight goes on', () => {
  const [alone, t] = [felled(['skeleton']), felled(['skeleton', 'goblin'])];
  alone.end();
  t.end();
  expect([alone.units[4].hp, t.units[4].hp, t.units[4].lives]).toEqual([0, 6, 0]);
});

it('angers an orc, breaks a charge, and lets a witch turn a die', () => {
  const t = table({ line: ['orc', 'boar', 'boar', 'witch'], faces: [4, 4, 2, 6, 1] });
  expect(t.fight.dice).toEqual([4, 4, 2, 1, 1]);
  t.use('strike', 2, 4);
  t.use('strike', 4, 6, 1);
  expect([t.units[4].damage, t.units[6].intent?.name]).toEqual([6, 'Charge']);
  t.use('strike', 4, 6, 2);
  expect(t.units[6].intent).toBeNull();
});

it('settles poison, frost, guard, piercing and ripostes', () => {
  const t = table({ line: ['goblin', 'goblin', 'ghost'] });
  Object.assign(t.units[0], { guard: 5, riposte: 2 });
  Object.assign(t.units[4], { hp: 3, poison: 3 });
  Object.assign(t.units[5], { frost: 1, poison: 2 });
  t.end();
  expect(t.hp()).toEqual([10, 14, 14, 14, 0, 7, 10]);
  expect([t.units[0].guard, t.units[5].poison]).toEqual([2, 1]);
});

it('leaves a bound hero only Strike, for one round', () => {
  const t = table({ line: ['witch'], abilities: ['shield'] });
  t.end();
  t.roll();
  expect(() => t.use('shield', 5)).toThrow();
  t.roll();
  t.use('shield', 5, 0);
  expect(t.units[0].guard).toBe(5);
});

it('adds fury to a long fight, and a rule with each tier', () => {
  const long = table({ line: ['wolf'] });
  const blows = Array.from({ length: 6 }, () => (long.roll(), long.units[4].damage));
  expect(blows).toEqual([3, 3, 3, 3, 5, 7]);
  const rules = [1, 2, 3, 5].map((tier) => {
    const t = table({ tier });
    const opening = [t.units[4].traits.armour, t.fight.rerolls];
    t.units[2].hp = 1;
    t.roll();
    return [...opening, t.units[4].target];
  });
  expect(rules).toEqual([
    [0, 1, 0],
    [1, 1, 0],
    [1, 0, 0],
    [1, 0, 2],
  ]);
});
