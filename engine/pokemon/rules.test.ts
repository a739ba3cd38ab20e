import { expect, onTestFinished, test } from 'vitest';
import { seededDice } from '../core/dice.ts';
import { deepFreeze, playOut } from '../core/testing.ts';
import { SPECIES, speciesNamed } from './dex.ts';
import { pokemon } from './game.ts';
import { TURN_LIMIT, type BattleState } from './model.ts';
import { act, setup } from './rules.ts';
import { opening, optionsFor } from './testing.ts';

function play(start: BattleState, ...moves: string[]) {
  const dice = seededDice(1);
  let state = start;
  const log: string[] = [];
  for (const move of moves) {
    const turn = act(state, { move }, dice);
    state = turn.state;
    log.push(...turn.events.flatMap(pokemon.describe).map(({ text }) => text));
  }
  return { state, log };
}

const repeated = (times: number, ...moves: string[]) => Array.from({ length: times }, () => moves).flat();
const previewOf = (state: BattleState, name: string) =>
  pokemon.view(state).fighters[0].moves.find((move) => move.name === name)!;

test('every species plays every one of its moves, as previewed', () => {
  const dice = seededDice(4);
  expect(SPECIES).toHaveLength(151);
  for (const { name, number } of SPECIES) {
    const before = deepFreeze(opening(name, SPECIES[(number * 37) % 151].name, { mover: 0 }));
    const actions = pokemon.legalActions(before);
    expect(new Set(actions.map(({ move }) => move)).size).toBe(4);
    for (const action of actions) {
      const { state, events } = act(before, action, dice);
      const { min, max } = previewOf(before, action.move).damage ?? { min: 0, max: 0 };
      expect(state.hp[1]).toBeGreaterThanOrEqual(Math.max(0, before.hp[1] - max));
      expect(state.hp[1]).toBeLessThanOrEqual(Math.max(0, before.hp[1] - min));
      expect(pokemon.schemas.state.parse(state)).toMatchObject({ mover: 1, turns: 1 });
      expect(events.map((event) => pokemon.schemas.event.parse(event))).toEqual(events);
      expect(pokemon.describe(events[0])[0].text).toContain(`used ${action.move}!`);
    }
  }
});

test('the faster moves first, player 1 on a tie, and a change of speed alters nothing', () => {
  expect(opening('Onix', 'Abra').mover).toBe(1);
  expect(opening('Abra', 'Onix').mover).toBe(0);
  expect(opening('Onix', 'Onix').mover).toBe(0);
  const { state, log } = play(opening('Abra', 'Caterpie'), ...repeated(7, 'Reflect', 'String Shot'));
  expect(state).toMatchObject({ mover: 0, stages: [{ def: 6, spe: -6 }, {}] });
  expect(log.slice(0, 4)).toEqual([
    'Abra used Reflect!',
    "Abra's defense rose!",
    'Caterpie used String Shot!',
    "Abra's speed fell!",
  ]);
  expect(log.slice(-3)).toEqual([
    "Abra's defense won't go any higher!",
    'Caterpie used String Shot!',
    "Abra's speed won't go any lower!",
  ]);
  expect(previewOf(state, 'Reflect').isAtLimit).toBe(true);
});

test('a stage passes through 0', () => {
  const lowered = play(opening('Squirtle', 'Rattata', { mover: 0 }), 'Growl', 'Shadow Ball').state;
  const attacks = [lowered];
  for (let turn = 0; turn < 2; turn++) attacks.push(play({ ...attacks[turn], mover: 1 }, 'Focus Energy').state);
  expect(attacks.map(({ stages }) => stages[1].atk)).toEqual([-1, 0, 1]);
});

test('an immune target takes 0', () => {
  const before = opening('Onix', 'Gastly', { mover: 0 });
  const { state, log } = play(before, 'Tackle');
  expect(state.hp).toEqual(before.hp);
  expect(log).toEqual(['Onix used Tackle!', "It doesn't affect Gastly..."]);
});

test('the battle ends at a faint, which costs no more HP than are left', () => {
  const { state, log } = play(opening('Onix', 'Pikachu', { mover: 0, hp: [9, 31] }), 'Earthquake');
  expect(log).toEqual(['Onix used Earthquake!', 'Pikachu lost 31 HP!', "It's super effective!", 'Pikachu fainted']);
  expect(pokemon.outcome(state)).toEqual({ placings: [1, 2], text: 'Onix wins in 1 turn' });
  expect(pokemon.legalActions(state)).toEqual([]);
});

test('the chance to knock out is the share of rolls that do', () => {
  const state = opening('Onix', 'Abra', { mover: 0, hp: [9, 31] });
  const rolls = Array.from({ length: 2000 }, (_, at) => ({ roll: () => 1, fraction: () => (at + 0.5) / 2000 }));
  const { min, max } = previewOf(state, 'Tackle').damage!;
  state.hp[1] = Math.round((min + max) / 2);
  const share = rolls.filter((dice) => act(state, { move: 'Tackle' }, dice).state.hp[1] === 0).length / 2000;
  expect(share).toBeGreaterThan(0.1);
  expect(previewOf(state, 'Tackle').damage!.knockOut).toBeCloseTo(share, 3);
});

test.each([
  ['Pikachu', 'Onix', 'Thunder Wave', false],
  ['Pikachu', 'Onix', 'Thunderbolt', false],
  ['Magikarp', 'Onix', 'Splash', false],
  ['Squirtle', 'Mewtwo', 'Growl', false],
  ['Squirtle', 'Onix', 'Growl', true],
])('%s against %s: whether %s can affect the result', (first, second, move, affects) => {
  expect(previewOf(opening(first, second), move).affectsResult).toBe(affects);
});

test('a battle that reaches the turn limit is a draw', () => {
  const steps = playOut(pokemon, optionsFor('Magikarp', 'Magikarp'), 1, () => ({ move: 'Splash' }));
  expect(steps).toHaveLength(TURN_LIMIT + 1);
  expect(pokemon.outcome(steps[TURN_LIMIT].state)).toEqual({ placings: [1, 1], text: 'A draw after 500 turns' });
});

test('a battle in which neither side can damage the other is a draw', () => {
  // No real pair is harmless both ways, so this Gastly knows only Ditto's moves, and fights itself.
  const gastly = speciesNamed('Gastly');
  const { moves } = gastly;
  onTestFinished(() => void (gastly.moves = moves));
  gastly.moves = speciesNamed('Ditto').moves;
  const { state, events } = setup(optionsFor('Gastly', 'Gastly'));
  expect(events.at(-1)).toEqual({ type: 'draw', reason: 'stalemate' });
  expect(pokemon.outcome(state)).toMatchObject({ placings: [1, 1] });
  expect(pokemon.outcome(opening('Gastly', 'Ditto'))).toBeNull();
});

test('a saved position that the two could not reach is refused', () => {
  const isValid = (changes: Partial<BattleState>) =>
    pokemon.schemas.state.safeParse(opening('Onix', 'Abra', changes)).success;
  const none = { atk: 0, def: 0, spe: 0 };
  expect(isValid({ stages: [none, { ...none, def: 3 }] })).toBe(true);
  expect(isValid({ stages: [{ ...none, def: 3 }, none] })).toBe(false);
  expect(isValid({ hp: [500, 1] })).toBe(false);
  expect(isValid({ species: ['Togepi', 'Abra'] })).toBe(false);
});
