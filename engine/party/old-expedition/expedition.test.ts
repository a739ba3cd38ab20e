import { expect, it } from 'vitest';
import { pick, seededDice } from '../../core/dice.ts';
import { ignoreProgress } from '../../core/task.ts';
import { deepFreeze, playOut } from '../../core/testing.ts';
import { countFoes } from '../battle/foes.ts';
import { enlist } from '../battle/heroes.ts';
import { levelUp, type Character } from '../character.ts';
import { createStarterParty } from '../create.ts';
import { forecaster } from '../forecast/sizing.ts';
import { ORIGINAL_MONSTERS } from '../monsters/shipped.ts';
import { hero } from '../testing.ts';
import { analysis } from './analysis.ts';
import { planEncounter } from './encounters.ts';
import { oldExpedition } from './game.ts';
import type { ExpeditionState } from './model.ts';
import { grant } from './rewards.ts';
import { LAST_STOP } from './route.ts';
import { rules } from './rules.ts';

const atTopLevel = (character: Character): Character =>
  character.level === 100 ? character : atTopLevel(levelUp(character));

it.each([
  ['a new party', createStarterParty(1)],
  ['a party at the last level', createStarterParty(1).map(atTopLevel)],
])('sizes rising encounters for %s', (_name, party) => {
  const forecast = forecaster(party, ORIGINAL_MONSTERS, seededDice(1), 2000);
  const lines = [0, 3, 6, LAST_STOP].map((stop) => planEncounter(party.map(enlist), ORIGINAL_MONSTERS, stop, 1));
  const left = lines.map((line) => forecast(line).healthLeft);
  expect(left).toEqual(left.toSorted((a, b) => b - a));
  expect(lines[3][0].kind).toBe('dragon');
  expect(Math.max(...lines.map(countFoes))).toBeLessThanOrEqual(1000);
});

it('gives a lone weakling one goblin, and at last a wounded dragon', () => {
  const weakling = [enlist(hero({ hp: 1, maxHp: 1 }))];
  expect(planEncounter(weakling, ORIGINAL_MONSTERS, 0, 1)).toEqual([{ kind: 'goblin', hp: 10, count: 1 }]);
  expect(planEncounter(weakling, ORIGINAL_MONSTERS, LAST_STOP, 1)).toEqual([{ kind: 'dragon', hp: 10, count: 1 }]);
});

it('carries wounds into the next encounter unless the party rests', () => {
  const options = { members: [], party: createStarterParty(1) };
  const choose = (state: ExpeditionState) =>
    oldExpedition.autoAction(state, seededDice(1)) ?? { type: 'reward' as const, offer: 2 };
  const camps = playOut({ ...oldExpedition, rules }, options, 1, choose).flatMap(({ state }) =>
    state.camp ? [state] : [],
  );
  const hurt = camps.find(({ battle }) => battle.heroes.some(({ now }) => now.hp > 0 && now.hp < now.maxHp))!;
  const health = ({ battle }: ExpeditionState) => battle.heroes.map(({ now }) => now.hp);
  const after = (offer: number) => rules.act(deepFreeze(hurt), { type: 'reward', offer }, seededDice(1)).state;
  expect(health(after(1))).toEqual(health(hurt));
  expect(health(after(0))).not.toEqual(health(hurt));
  expect(oldExpedition.autoAction(hurt, seededDice(1))).toBeNull();
});

it('grants each reward', () => {
  const heroes = deepFreeze([enlist(hero({ hp: 0 })), enlist(hero({ hp: 11 }))]);
  const who = { hero: 1, heroName: 'Ada' };
  expect(grant(heroes, { kind: 'rest' }).map(({ now }) => now.hp)).toEqual([6, 12]);
  expect(grant(heroes, { kind: 'vigour', ...who }).map(({ now }) => now.maxHp)).toEqual([12, 16]);
  expect(grant(heroes, { kind: 'stat', stat: 'wisdom', ...who }).map(({ now }) => now.stats.wisdom)).toEqual([10, 11]);
  expect(grant(heroes, { kind: 'potions', potion: 'small health potion' })[0].potions['small health potion']).toBe(6);
});

it('can be saved, shown and judged at every step', async () => {
  const dice = seededDice(1);
  const options = { members: [], party: createStarterParty(2) };
  const choose = (state: ExpeditionState) =>
    pick(
      dice,
      oldExpedition.legalActions(state).filter(({ type }) => type !== 'flee'),
    );
  const steps = playOut({ ...oldExpedition, rules }, options, 1, choose);
  const judge = await analysis.judge!(steps[0].state, ignoreProgress);
  for (const { state, events, action } of steps.slice(1, -1)) {
    expect(oldExpedition.schemas.state.parse(state)).toEqual(state);
    expect(oldExpedition.schemas.action.parse(action)).toEqual(action);
    expect(events.map((event) => oldExpedition.schemas.event.parse(event))).toEqual(events);
    expect(oldExpedition.view(state).journal).toHaveLength(state.journal.length + 1);
    expect(Math.abs((await judge.chance(state, ignoreProgress)) - 0.5)).toBeLessThanOrEqual(0.5);
  }
});
