import { expect, it } from 'vitest';
import { pick, seededDice, type Dice } from '../../core/dice.ts';
import { checkAction, type Step } from '../../core/match.ts';
import { unwrap } from '../../core/result.ts';
import { deepFreeze, playOut, scriptedDice } from '../../core/testing.ts';
import type { BattleAction, BattleState } from '../battle/model.ts';
import { act, setup } from '../battle/rules.ts';
import { party as game } from '../game.ts';
import { SHIPPED_MONSTERS } from '../monsters/shipped.ts';
import { hero } from '../testing.ts';
import type { PartyTypes } from '../types.ts';

const { goblin, wolf } = SHIPPED_MONSTERS;
const aldric = { name: 'Sir Aldric', hp: 30, die: 6, dice: 2, bonus: 2, attacks: 2, miss: 20, experience: 40 };
const OPTIONS = {
  members: [],
  party: [hero(), hero({ name: 'Bo' })],
  enemies: [
    { kind: 'goblin', count: 2 },
    { kind: 'aldric', count: 1 },
  ],
  monsters: { goblin, aldric },
  mode: 'table',
};
const ADA = 0;
const BO = 1;
const GOBLIN_1 = 6;
const GOBLIN_2 = 7;
const ALDRIC = 8;
const opening = (changes = {}) => setup(game.schemas.options.parse({ ...OPTIONS, ...changes })).state;
const check = (state: BattleState, action: unknown) => checkAction(game, { state } as Step<PartyTypes>, action);
const END: BattleAction = { type: 'end-turn' };

/** Dicehall's dice show `faces`, and complain if more are rolled. */
function play(state: BattleState, actions: BattleAction[], faces: number[] = []) {
  const dice = scriptedDice(faces);
  const log = [] as string[];
  for (const action of actions) {
    const turn = act(deepFreeze(state), unwrap(check(state, action)), dice);
    log.push(...turn.events.flatMap((event) => game.describe(event, [])).map(({ text }) => text));
    ({ state } = turn);
  }
  return { state, log, table: game.view(state).table! };
}

it('rolls nothing unless asked, and stays out of the statistics', () => {
  const state = opening();
  expect([game.waitingFor(state), game.autoAction(state, scriptedDice([]))]).toEqual(['person', null]);
  expect(game.view(state)).toMatchObject({ round: 1, foeNames: ['Goblin 1', 'Goblin 2', 'Sir Aldric'] });
  expect(game.summary(state).uncounted).toBe('Run by hand');
});

it('takes any amount, gives an enemy all its attacks, and rolls only the die that is left out', () => {
  const strike = (toHit: number, amount: number | null): BattleAction => ({
    type: 'play',
    deed: { type: 'foe-attack', hero: 1 },
    toHit,
    amount,
  });
  const blow: BattleAction = { type: 'play', deed: { type: 'attack', foe: 2 }, toHit: 41, amount: 25 };
  const { log, table } = play(opening(), [END, END, strike(20, null), strike(100, null), blow], [3, 4]);
  expect(log).toEqual([
    'Real dice: 20 on the d100.',
    'Sir Aldric misses Bo.',
    'Real dice: 100 on the d100. Dicehall rolls 9 on the 2d6+2.',
    'Sir Aldric hits Bo for 9 (3 HP left).',
    'Real dice: 41 on the d100 and 25 in place of the d15.',
    'Ada hits Sir Aldric for 25 (5 HP left).',
  ]);
  expect(table.acting).toBe(BO);
});

it('wounds and heals several at once, within their health, and passes over the fallen', () => {
  const { state, table } = play(opening(), [
    { type: 'adjust', pieces: [GOBLIN_1, GOBLIN_2, ADA], by: -11 },
    { type: 'adjust', pieces: [ADA, BO], by: 5 },
  ]);
  expect([game.view(state).foeHp, state.heroes.map(({ now }) => now.hp)]).toEqual([
    [0, 0, 30],
    [6, 12],
  ]);
  expect(table.acting).toBe(ALDRIC);
});

it('gives everyone one turn in a round, however the order changes', () => {
  const reorder: BattleAction = { type: 'reorder', order: [BO, ALDRIC, GOBLIN_1, ADA, GOBLIN_2] };
  const turns = [0, 1, 2, 3, 4].map((ends) => play(opening(), [END, reorder, ...Array(ends).fill(END)]).table.acting);
  expect(turns).toEqual([BO, ALDRIC, ADA, GOBLIN_2, BO]);
});

it('ends a condition after so many of its bearer’s turns', () => {
  const tag: BattleAction = { type: 'tag', pieces: [GOBLIN_2], name: 'Poisoned', turns: 2 };
  expect(play(opening(), [tag, ...Array(6).fill(END)]).table.conditions).toMatchObject([{ turns: 1 }]);
  expect(play(opening(), [tag, ...Array(7).fill(END)]).log.at(-1)).toBe('Poisoned ends for Goblin 2.');
});

it.each([
  ['enemies-surrender', 'The enemies surrendered in round 1', [1, 2]],
  ['enemies-flee', 'The enemies fled in round 1', [1, 2]],
  ['party-surrenders', 'The party surrendered in round 1', [2, 1]],
  ['party-flees', 'The party fled in round 1', [2, 1]],
] as const)('ends when %s, once that is accepted', (concession, text, placings) => {
  const { state } = play(opening(), [{ type: 'concede', concession }]);
  expect(game.outcome(state)).toBeNull();
  expect(game.outcome(play(state, [{ type: 'finish' }]).state)).toEqual({ text, placings });
});

it.each([
  { type: 'round' },
  { type: 'undo' },
  { type: 'adjust', pieces: [2], by: -1 },
  { type: 'adjust', pieces: [0, 0], by: -1 },
  { type: 'reorder', order: [0, 1] },
  { type: 'tag', pieces: [0], name: ' ', turns: null },
  { type: 'play', deed: { type: 'attack', foe: 0 }, toHit: 50, amount: 1 },
  { type: 'play', deed: { type: 'foe-attack', hero: 0 }, toHit: 101, amount: 1 },
  { type: 'reinforce', kind: 'wolf', monster: wolf, count: 998 },
])('refuses %j', (action) => expect(check(opening(), action).ok).toBe(false));

it('takes over a battle that was run by hand, in mid-round', () => {
  const roll: BattleAction = { type: 'roll', deed: { type: 'foe-attack', hero: 0 }, faces: [1] };
  const { state, table } = play(opening({ mode: 'command' }), [roll, { type: 'to-table' }]);
  expect([state.round, table.acting]).toEqual([1, GOBLIN_2]);
});

function anyAction(state: BattleState, dice: Dice): BattleAction {
  const { order } = state.table!;
  const pieces = [pick(dice, order)];
  const actions: BattleAction[] = [
    END,
    { type: 'adjust', pieces, by: pick(dice, [-9, 4]) },
    { type: 'reorder', order: order.toReversed() },
    { type: 'tag', pieces, name: 'Prone', turns: pick(dice, [1, null]) },
    { type: 'reinforce', kind: 'wolf', monster: wolf, count: 1 },
    { type: 'concede', concession: 'party-flees' },
    { type: 'undo' },
  ];
  const allowed = actions.filter((action) => check(state, action).ok);
  return pick(dice, pick(dice, [allowed, game.legalActions(state)]));
}

it('undoes anything exactly, and keeps every step savable', () => {
  for (let seed = 0; seed < 40; seed++) {
    const dice = seededDice(seed);
    const steps = playOut(game, OPTIONS, seed, (state) => anyAction(state, dice));
    steps.forEach(({ state, events, action }, index) => {
      expect(game.schemas.state.parse(state)).toEqual(state);
      expect(events.map((event) => game.schemas.event.parse(event))).toEqual(events);
      if (!action || action.type === 'undo' || action.type === 'finish') return;
      expect(play(state, [{ type: 'undo' }]).state).toEqual(steps[index - 1].state);
    });
  }
});
