import { describe, expect, it } from 'vitest';
import { deepFreeze, scriptedDice } from '../../core/testing.ts';
import { createStarterParty } from '../../party/create.ts';
import { fighterFrom } from './character.ts';
import { tactics } from './game.ts';
import { act, legalActions, setup } from './rules.ts';
import { optionsWith } from './testing.ts';

const pickOf = (side, stance) => ({ type: 'pick', side, stance });
const start = (changes = {}, hp = [14, 14]) => ({ ...setup(optionsWith(changes)).state, hp });

function play(before, first, second, faces) {
  const dice = scriptedDice(faces);
  const { state, events } = act(act(deepFreeze(before), pickOf(0, first), dice).state, pickOf(1, second), dice);
  expect(dice.left).toEqual([]);
  const { seats } = tactics.summary(state);
  return { state, log: events.flatMap((event) => tactics.describe(event, seats)).map(({ text }) => text) };
}

describe('a round', () => {
  it.each([
    ['strike', 'heavy', [3], [14, 11]],
    ['strike', 'guard', [4], [10, 14]],
    ['strike', 'feint', [12, 2, 11], [14, 12]],
    ['heavy', 'guard', [12, 6, 5], [14, 3]],
    ['heavy', 'guard', [11], [14, 14]],
    ['heavy', 'feint', [1, 2], [14, 11]],
    ['guard', 'feint', [5], [9, 14]],
  ])('of %s and %s with the dice %j leaves %j, whichever side each is on', (first, second, faces, hp) => {
    expect(play(start(), first, second, faces).state.hp).toEqual(hp);
    expect(play(start(), second, first, faces).state.hp).toEqual(hp.toReversed());
  });

  it.each([
    ['strike', [6, 1, 12, 3, 20, 1], [13, 11]],
    ['heavy', [1, 6, 12, 3, 4, 2], [7, 14]],
    ['feint', [2, 2, 1, 19, 6], [8, 14]],
    ['guard', [], [14, 14]],
  ])('of two %ss with the dice %j leaves %j', (stance, faces, hp) => {
    expect(play(start(), stance, stance, faces).state.hp).toEqual(hp);
  });

  it('gives no attack to a Feint that a Strike has felled', () => {
    const { state, log } = play(start({}, [2, 14]), 'feint', 'strike', [15, 2]);
    expect(log).toEqual([
      'Round 1',
      'Ada uses Feint, and Bo uses Strike. Strike comes before Feint!',
      'Bo needs 12 and rolls 15: a hit!',
      'Bo hits for 2 HP.',
      'Ada falls!',
      'Bo wins the duel!',
    ]);
    expect(tactics.outcome(state)).toEqual({ placings: [2, 1], text: 'Bo wins in 1 round' });
  });

  it('spends each stance for one round', () => {
    const { state } = play(start(), 'strike', 'heavy', [1]);
    expect(legalActions(state).map(({ side, stance }) => `${side} ${stance}`)).toEqual([
      ...['0 heavy', '0 guard', '0 feint'],
      ...['1 strike', '1 guard', '1 feint'],
    ]);
  });
});

describe('a secret choice', () => {
  const after = (stance) => act(start(), pickOf(1, stance), scriptedDice([]));

  it('shows only that it has been made, and cannot be made twice', () => {
    const shown = ({ state, events }) => [tactics.view(state), tactics.summary(state), events];
    expect(shown(after('guard'))).toEqual(shown(after('heavy')));
    expect(tactics.view(after('guard').state).hasChosen).toEqual([false, true]);
    expect(legalActions(after('guard').state).map(({ side }) => side)).toEqual([0, 0, 0, 0]);
  });

  it('does not pass into a practice match', () => {
    expect(tactics.rules.reseed(after('guard').state)).toEqual(start());
  });

  it('cannot be made for the computer', () => {
    expect(legalActions(start({ opponent: 'easy' })).map(({ side }) => side)).toEqual([0, 0, 0, 0]);
  });
});

describe('when both fall', () => {
  const tie = [3, 3, 12, 1, 12, 1];

  it('a single duel is drawn', () => {
    const { state } = play(start({}, [1, 1]), 'strike', 'strike', tie);
    expect(tactics.outcome(state)).toEqual({ placings: [1, 1], text: 'Both fall in round 1' });
  });

  it('a best of three rolls for the duel, and goes on with fresh fighters', () => {
    const { state, log } = play(start({ bestOf: 3 }, [1, 1]), 'strike', 'strike', [...tie, 4, 4, 2, 5]);
    expect(log.slice(-3)).toEqual([
      'Both roll 4. They roll again.',
      'Bo gets up first, with 5 against 2.',
      'Bo wins the duel! It is 1–0.',
    ]);
    expect(tactics.outcome(state)).toBeNull();
    expect(legalActions(state)).toEqual([{ type: 'next-duel' }]);
    const next = act(state, { type: 'next-duel' }, scriptedDice([])).state;
    expect(tactics.view(next)).toMatchObject({ duel: 2, hp: [14, 14], last: null, trail: [], wins: [0, 1] });
    const end = play({ ...next, hp: [1, 14] }, 'heavy', 'strike', [1]).state;
    expect(tactics.outcome(end)).toEqual({ placings: [2, 1], text: 'Bo wins 2–0' });
  });
});

it.each([
  [
    { maxHp: 22, hp: 3 },
    { strength: 12, dexterity: 10 },
    { hp: 22, hit: 9 },
  ],
  [{ maxHp: 900 }, { strength: 900, dexterity: 25 }, { hp: 60, hit: 1, die: 100 }],
  [{ maxHp: 1 }, { strength: 1, dexterity: 1 }, { hp: 1, hit: 16 }],
])('brings a character with %j and %j into range', (health, stats, expected) => {
  const [base] = createStarterParty(1);
  const everyStat = Object.fromEntries(Object.keys(base.stats).map((stat) => [stat, stats.strength]));
  expect(fighterFrom({ ...base, ...health, stats: { ...everyStat, ...stats } })).toMatchObject(expected);
});
