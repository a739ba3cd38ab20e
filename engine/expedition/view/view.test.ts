import { expect, it } from 'vitest';
import { describe, describeChanges } from '../describe.ts';
import { newRun, table } from '../testing.ts';
import { boardOf, previewOf } from './board.ts';
import { heroViews, offerView } from './party.ts';
import { describeLine } from './texts.ts';

it('shows no blow from an enemy that poison fells first', () => {
  const t = table({});
  Object.assign(t.units[4], { hp: 3, poison: 3 });
  const { units } = boardOf(t.field.setting, t.fight);
  expect(units.slice(4)).toMatchObject([
    { intent: null, succumbs: true },
    { intent: { damage: 4, targets: [0] }, succumbs: false },
  ]);
  expect(units[0].after).toBe(10);
});

it('tells a placing in few words', () => {
  const t = table({ abilities: ['smoke', 'expose'], faces: [1, 1] });
  const told = (slot: number, target: number) =>
    previewOf(t.field.setting, t.fight, { type: 'place', die: 0, hero: 0, slot, target }).text;
  expect(told(1, 0)).toBe('2 enemies get 1 poison; 2 enemies get 1 frost.');
  expect(told(2, 4)).toBe('Goblin takes 2 and gets 2 mark.');
  expect(describeChanges([])).toBe('Nothing comes of it.');
});

it.each([
  ['heal', '3 heroes regain 2.'],
  ['pay', '3 heroes pay 2 health.'],
  ['bound', '3 heroes are bound.'],
] as const)('tells once of a %s that several heroes get', (kind, text) => {
  const changes = [0, 1, 2].map((unit) => ({ kind, unit, name: `Hero ${unit}`, amount: 2, hp: 5, guard: 0 }));
  expect(describeChanges(changes)).toBe(text);
});

it('tells once of several blows on one enemy', () => {
  const blows = ['damage', 'damage', 'holds', 'holds'] as const;
  const changes = blows.map((kind) => ({ kind, unit: 4, name: 'Ogre', amount: 9, hp: 5, guard: 0 }));
  expect(describeChanges(changes)).toBe('Ogre takes 18 and holds out until the round is over.');
});

it('adds up what several relics give of one effect', () => {
  const t = table({ relics: ['hourglass', 'titanDie'] });
  t.field.changes = [];
  for (const enemy of t.units.slice(4)) enemy.intent = null;
  t.end();
  // Eight spare dice give 3 each.
  expect(describeChanges(t.field.changes)).toBe(`${t.field.setting.kit.names[0]} gets 24 guard.`);
});

it('shows the range of an ability that deals nothing with its lowest face', () => {
  const { party } = newRun();
  const heroes = party.heroes.map((hero) => ({ ...hero, attackDie: 20, missChance: 0 }));
  const [{ skills }] = heroViews({ ...party, heroes, relics: ['thornDay'] });
  expect(skills[0].brief[0].amounts).toEqual(['0–4', '0', '0', '1', '2', '3', '4']);
});

it('shows the numbers of an upgrade before and after', () => {
  const { party } = newRun();
  const heroes = party.heroes.map((hero) => ({ ...hero, stats: { ...hero.stats, wisdom: 10 } }));
  const { upgrades, differences } = offerView(
    { ...party, heroes },
    { label: '', gains: [{ kind: 'relic', relic: 'holyWater' }] },
  );
  expect(upgrades[0].text).toBe('With any ability, healing is 2 higher.');
  expect(differences).toEqual([{ label: 'Maren: Mend', before: '2–4', after: '4–6 heal' }]);
});

it('lets no number or price seem to cover what stands beside it', () => {
  expect(describeLine(['goblin', 'goblin', 'wolf'])).toBe('Wolf and 2 × Goblin');
  const gains = [
    { kind: 'gold', amount: -45 },
    { kind: 'potions', amount: 1 },
  ];
  const [{ text }] = describe({ type: 'chosen', offer: { label: '', gains }, names: [], roll: null });
  expect(text).toBe('Chosen: +1 potion (−45 gold).');
});
