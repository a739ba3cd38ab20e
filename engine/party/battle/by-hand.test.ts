import { expect, it } from 'vitest';
import { seededDice } from '../../core/dice.ts';
import { deepFreeze, playOut, scriptedDice } from '../../core/testing.ts';
import { createStarterParty } from '../create.ts';
import { party as game } from '../game.ts';
import { anyAction, hero } from '../testing.ts';
import { allows, isHandAction } from './by-hand.ts';
import type { BattleAction, BattleState } from './model.ts';
import { act, setup } from './rules.ts';

const party = [hero(), hero({ name: 'Bo' })];
const opening = (mode = 'automatic') =>
  setup(game.schemas.options.parse({ members: [], party, enemies: [{ kind: 'goblin', count: 2 }], mode })).state;

/** Plays with dice that complain if the app rolls them. */
function play(state: BattleState, ...actions: BattleAction[]) {
  const log: string[] = [];
  for (const action of actions) {
    expect(allows(state, action) || game.legalActions(state).some(({ type }) => type === action.type)).toBe(true);
    const turn = act(deepFreeze(state), action, scriptedDice([]));
    log.push(...turn.events.flatMap((event) => game.describe(event, [])).map(({ text }) => text));
    ({ state } = turn);
  }
  return { state, log };
}

const strike = (hero: number, ...faces: number[]): BattleAction => ({
  type: 'roll',
  deed: { type: 'foe-attack', hero },
  faces,
});
const setHp = (side: 'hero' | 'foe', place: number, hp: number): BattleAction => ({ type: 'set-hp', side, place, hp });

it('plays a whole round with real dice, and marks the battle', () => {
  const { state, log } = play(
    opening(),
    strike(1, 31, 5),
    strike(0, 30),
    { type: 'roll', deed: { type: 'attack', foe: 1 }, faces: [41, 15] },
    { type: 'roll', deed: { type: 'potion', potion: 'small health potion', user: 1, target: 1 }, faces: [2] },
  );
  expect(log.filter((line) => !line.startsWith('Real dice'))).toEqual([
    'Round 1',
    'Goblin 1 hits Bo for 5 (7 HP left).',
    'Goblin 2 misses Ada.',
    'Ada hits Goblin 2 for 15.',
    'Goblin 2 passes out.',
    'Bo drinks a small health potion: +2 HP (now 9).',
  ]);
  expect(log[1]).toBe('Real dice: 31 on the d100 and 5 on the d5.');
  expect(state).toMatchObject({ round: 1, turn: null, foeTurn: null });
  expect([opening(), state].map((one) => game.summary(one).uncounted)).toEqual([undefined, 'Run by hand']);
});

it('lets the app roll for the enemies who are left, after which nothing can be undone', () => {
  const half = play(opening('command'), strike(0, 1)).state;
  expect(game.waitingFor(half)).toBe('person');
  const { state, events } = act(half, { type: 'foes' }, scriptedDice([0, 1]));
  expect(events).toMatchObject([{ type: 'foe-attack', foe: 1 }]);
  expect([state.turn, allows(state, { type: 'undo' })]).toEqual([0, false]);
});

it.each([
  strike(0, 31),
  strike(0, 30, 1),
  strike(0, 31, 6),
  strike(0, 101, 1),
  strike(2, 1),
  { type: 'roll', deed: { type: 'attack', foe: 0 }, faces: [1] } as const,
  setHp('hero', 0, 13),
  setHp('hero', 2, 1),
  setHp('foe', 0, 11),
  setHp('foe', 2, 1),
  { type: 'undo' } as const,
])('refuses %j', (action) => expect(allows(opening(), action as BattleAction)).toBe(false));

it('passes the turn of someone who is set to 0', () => {
  expect(play(opening(), strike(0, 1), setHp('foe', 1, 0), setHp('hero', 0, 0)).state.turn).toBe(1);
});

it('waits for an ending reached by hand to be accepted', () => {
  const { state } = play(opening(), setHp('foe', 0, 0), setHp('foe', 1, 0));
  expect([game.outcome(state), game.legalActions(state)]).toEqual([null, [{ type: 'finish' }]]);
  expect(game.view(play(state, { type: 'undo' }).state).foeHp).toEqual([0, 10]);
  expect(game.outcome(play(state, { type: 'finish' }).state)?.placings).toEqual([1, 2]);
});

it('undoes any change exactly, and keeps every step savable', () => {
  for (let seed = 0; seed < 60; seed++) {
    const dice = seededDice(seed);
    const mode = seed % 2 ? 'command' : 'automatic';
    const options = { members: [], party: createStarterParty(seed), enemies: [{ kind: 'skeleton', count: 3 }], mode };
    const steps = playOut(game, options, seed, (state) => anyAction(state, dice));
    steps.forEach(({ state, events, action }, index) => {
      expect(game.schemas.state.parse(state)).toEqual(state);
      expect(events.map((event) => game.schemas.event.parse(event))).toEqual(events);
      if (!action || !isHandAction(action) || action.type === 'undo') return;
      const undone = play(state, { type: 'undo' }).state;
      expect({ ...undone, byHand: null }).toEqual({ ...steps[index - 1].state, byHand: null });
    });
  }
});
