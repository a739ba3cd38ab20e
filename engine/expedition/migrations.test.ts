import { expect, it } from 'vitest';
import { seededDice } from '../core/dice.ts';
import { toBuilds } from './migrations.ts';
import { eventSchema, runSchema, type FightScene } from './model.ts';
import { act } from './rules.ts';
import { newRun } from './testing.ts';

const run = act(newRun(), { type: 'travel', lane: 0 }, seededDice(1)).state;
const { fight } = run.scene as FightScene;

it('reads a fight that was saved before an effect or a trait was added', () => {
  const units = fight.units.map(({ burn, traits: { shell, ...traits }, ...unit }) => ({ ...unit, traits }));
  expect(runSchema.parse({ ...run, scene: { ...run.scene, fight: { ...fight, units } } })).toEqual(run);
});

it('turns the first version’s training into mastery, and its binding moves into an effect', () => {
  const heroes = run.party.heroes.map(({ mastery, ways, ownDie, ...hero }) => ({ ...hero, training: 2 }));
  const older = (scene: object) => runSchema.parse(toBuilds.state!({ ...run, party: { ...run.party, heroes }, scene }));
  const offer = { label: '', gains: [{ kind: 'train', hero: 1 }] };
  const camp = older({ type: 'choice', place: 'camp', offers: [offer] });
  expect(
    act(camp, { type: 'choose', offer: 0 }, seededDice(1)).state.party.heroes.map(({ mastery }) => mastery),
  ).toEqual([2, 3, 2, 2]);

  const units = fight.units.map((unit) => ({
    ...unit,
    intent: unit.intent && { ...unit.intent, effect: 'bind', amount: 0 },
  }));
  const webbed = older({ ...run.scene, fight: { ...fight, units } }).scene as FightScene;
  expect(webbed.fight.units[4].intent).toMatchObject({ effect: 'bound', amount: 1 });

  const change = { kind: 'bind', unit: 0, name: 'Ada', amount: 0, hp: 1, guard: 0 };
  const events = [
    { type: 'chosen', offer, names: [], roll: null },
    { type: 'round', round: 1, dice: [], changes: [change] },
  ];
  expect(events.map((event) => eventSchema.parse(toBuilds.event!(event)))).toMatchObject([
    { offer: { gains: [{ kind: 'master' }] } },
    { changes: [{ kind: 'bound' }] },
  ]);
});
