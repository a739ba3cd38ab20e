import { expect, it } from 'vitest';
import type { Rules } from '../../core/game.ts';
import { winnerOf } from '../../core/seats.ts';
import { deepFreeze, playOut, scriptedDice } from '../../core/testing.ts';
import type { Character } from '../character.ts';
import { party } from '../game.ts';
import type { EnemyKind } from '../monsters/shipped.ts';
import { hero } from '../testing.ts';
import type { PartyTypes } from '../types.ts';

const rules = party.rules as Rules<PartyTypes>;
const options = (heroes: Character[], kind: EnemyKind, count: number) =>
  party.schemas.options.parse({ members: [], party: heroes, enemies: [{ kind, count }] });

function round(heroes: Character[], kind: EnemyKind, count: number, faces: number[]) {
  const dice = scriptedDice(faces);
  const { state, events } = rules.act(
    deepFreeze(rules.setup(options(heroes, kind, count), dice).state),
    { type: 'round' },
    dice,
  );
  expect(dice.left).toEqual([]);
  return { state, log: events.flatMap(party.describe).map(({ text }) => text) };
}

it('lets enemies strike first, never at the fallen, and misses on a roll equal to the miss chance', () => {
  const { log } = round([hero({ hp: 2 }), hero({ name: 'Bo' })], 'goblin', 2, [0, 31, 5, 0, 30, 40]);
  expect(log).toEqual([
    'Round 1',
    'Goblin 1 hits Ada for 5.',
    'Ada passes out.',
    'Goblin 2 misses Bo.',
    'Bo misses Goblin 1.',
  ]);
});

it('levels up in mid-battle, and loses damage beyond the target', () => {
  const { state } = round([hero({ hp: 3, experience: 40 })], 'goblin', 2, [0, 1, 0, 1, 41, 15]);
  expect(state.heroes[0].now).toMatchObject({ level: 2, experience: 0, hp: 14, maxHp: 14 });
  expect(party.view(state).foeHp).toEqual([0, 10]);
});

it('heals only those still standing after a victory', () => {
  const { state } = round([hero({ hp: 0 }), hero({ hp: 3 })], 'goblin', 1, [0, 1, 99, 10]);
  expect(state.heroes.map(({ now }) => now.hp)).toEqual([0, 12]);
  expect(winnerOf(party.outcome(state)!)).toBe(0);
});

it('refuses a party with nobody standing', () => {
  expect(() => rules.setup(options([hero({ hp: 0 })], 'goblin', 1), scriptedDice([]))).toThrow(/Rest/);
});

it('keeps each step of a battle against 1,000 enemies small', () => {
  const giant = hero({ level: 100, hp: 1_000_000, maxHp: 1_000_000, stats: { dexterity: 20 } });
  const steps = playOut(party, options(Array(6).fill(giant), 'goblin', 1000), 1);
  expect(winnerOf(party.outcome(steps.at(-1)!.state)!)).toBe(0);
  expect(Math.max(...steps.map((step) => JSON.stringify(step).length))).toBeLessThan(9000);
});
