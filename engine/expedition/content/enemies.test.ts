import { expect, it } from 'vitest';
import { wound } from '../fight/effects.ts';
import { endRound } from '../fight/enemy-turn.ts';
import { isOver, isWon } from '../fight/field.ts';
import { furyRound } from '../fight/round.ts';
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
  spider: [[first(2, { '0.poison': 2 }), first(2, { '0.bound': 1 })]],
  fox: [[first(3, { '4.dodge': -2 })]],
  toadstool: [[first(3), all(1)]],
  magpie: [[first(7)]],
  sapling: [[first(2)]],
  direBear: [[first(6), first(7)]],
  rat: [[first(2, { '0.poison': 1 }), first(3)]],
  snapper: [[first(4), first(6)]],
  toad: [[first(4)]],
  mummy: [[first(4)]],
  scarecrow: [[first(4)]],
  banshee: [[first(2), all(3)]],
  vampire: [[first(7, { '4.hp': 2, '4.dodge': -2 }), all(3, { '4.dodge': -3 })]],
  hellhound: [[first(4, { '0.burn': 1 })]],
  whelp: [[first(4), all(2)]],
  kobold: [[first(1), all(4, { '4.hp': -13 })]],
  harpy: [[first(5), first(3, { '0.bound': 1 })]],
  mimic: [[first(9)]],
  gargoyle: [[first(3, { '5.guard': 3 }), first(6)]],
  minotaur: [[first(8), first(14)]],
  elderOak: [
    [first(5, { '0.bound': 1 }), { '6.hp': 15 }, all(2)],
    [all(2), first(12)],
  ],
  fenHag: [
    [first(6, { '0.poison': 2 }), { '6.hp': 9 }, all(3)],
    [first(8, { '4.hp': 8 }), all(6)],
  ],
  hoardDragon: [
    [first(12), { '6.hp': 16 }],
    [all(3), first(14)],
    [all(4, everyHero('burn', 1)), first(11)],
  ],
  ogre: [[first(5), all(4)]],
  skeleton: [[first(4)]],
  ghost: [[first(4), all(1)]],
  bat: [[first(4, { '4.hp': 2 })]],
  necromancer: [[{ '6.hp': 12 }, first(5), first(5)]],
  slime: [[first(5)]],
  slimelet: [[first(2)]],
  witch: [[first(3, { '0.bound': 1 }), first(3, { '0.poison': 2 })]],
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
    [first(4, { '0.poison': 2 }), { '6.hp': 9 }, all(2, everyHero('bound', 1))],
    [first(6, { '4.hp': 6 }), first(5)],
  ],
  lich: [
    [first(7, { '4.hp': 2 }), { '6.hp': 12 }, all(3)],
    [first(7), all(6)],
  ],
  hydra: [
    [first(8), all(2, everyHero('poison', 1))],
    [first(9, { '4.hp': 4 }), all(3)],
    [first(12), all(6)],
  ],
  emberDragon: [
    [first(10), all(3)],
    [first(11), all(8)],
    [first(12), all(5)],
  ],
  stormDragon: [
    [first(8), { '6.hp': 10 }, all(3)],
    [all(3, everyHero('bound', 1)), first(14)],
    [first(8), all(2)],
  ],
};

it.each(ENEMY_IDS)('%s does what it shows', (id) => {
  const { phases, hp } = ENEMIES[id];
  const done = phases.map(({ moves }, phase) =>
    moves.map((_move, move) => {
      const t = table({ line: [id, 'goblin'] });
      t.units[4].hp = Math.floor(hp * (1 - phase / phases.length)) - 2;
      Object.assign(t.units[4], { moves: 0, phase: Math.max(0, phase - 1) });
      for (let shown = 0; shown <= move; shown++) t.roll();
      Object.assign(t.units[5], { hp: 5, intent: null });
      // The goblin would flee from an enemy that falls by its own move.
      t.units[5].traits = { ...t.units[5].traits, elite: 1 };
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
  ['banshee', 3, 4, {}],
  ['harpy', 3, 4, {}],
  ['harpy', 4, 4, { '4.hp': -4 }],
  ['snapper', 6, 4, { '4.hp': -4 }],
  ['fox', 6, 4, { '4.dodge': -1 }],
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
  expect(felled(['toadstool', 'goblin']).units[0].poison).toBe(2);
});

it.each(ENEMY_IDS.filter((id) => ENEMIES[id].phases.length > 1))(
  'lets %s act in every phase, however hard it is hit',
  (id) => {
    const t = table({ line: [id, 'skeleton'] });
    const acted = new Set<number>();
    while (t.units[4].hp > 0) {
      for (const hero of t.units.slice(0, 4)) hero.hp = 99;
      wound(t.field, 4, 999, 0);
      endRound(t.field, (enemy) => enemy === 4 && acted.add(t.units[4].phase));
      if (t.units[4].hp > 0) t.roll();
    }
    expect([...acted]).toEqual([...ENEMIES[id].phases.keys()]);
    expect(isWon(t.fight)).toBe(true);
  },
);

it('has a lone enemy act and then flee, unless it is an elite', () => {
  const ends = (['goblin', 'ogre'] as const).map((id) => {
    const t = table({ line: [id] });
    t.end();
    return [t.units[0].hp, isWon(t.fight), t.fight.fled];
  });
  expect(ends).toEqual([
    [11, true, true],
    [9, false, false],
  ]);
});

it('ends a fight that dodging would drag out for ever', () => {
  const t = table({ line: ['ogre'] });
  while (!isOver(t.fight)) {
    for (const hero of t.units.slice(0, 4)) hero.dodge = 9;
    t.end();
    if (!isOver(t.fight)) t.roll();
  }
  expect(t.fight.round).toBe(16);
});

it('has enemies that meddle with dice and potions', () => {
  const dice = (id: EnemyId) => table({ line: [id], faces: [3, 1, 6, 2, 4] }).fight.dice;
  expect([dice('toad'), dice('mummy')]).toEqual([
    [3, 0, 6, 2, 4],
    [2, 1, 5, 1, 3],
  ]);
  expect(table({ line: ['scarecrow'] }).fight.rerolls).toBe(0);
  const t = table({ line: ['rat', 'rat'] });
  t.end();
  expect(t.fight.potions).toBe(2);
});

it('has the later tiers bring fury sooner, and arm the bosses', () => {
  const rules = [6, 7, 8, 10].map((tier) => {
    const { field, fight, units } = table({ tier, line: ['goblinKing'] });
    return [furyRound(field.setting, fight), units[4].dodge, fight.dice.length];
  });
  expect(rules).toEqual([
    [9, 0, 5],
    [7, 0, 5],
    [7, 1, 5],
    [7, 1, 4],
  ]);
});

it('raises a skeleton once, and only while the fight goes on', () => {
  const alone = felled(['skeleton']);
  const t = felled(['skeleton', 'goblin']);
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
  const t = table({ line: ['witch', 'archer'], abilities: ['shield'] });
  t.end();
  t.roll();
  expect(() => t.use('shield', 5)).toThrow();
  t.units[4].intent = null;
  t.end();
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
