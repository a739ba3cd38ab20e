import { describe, expect, it } from 'vitest';
import { deepFreeze, playOut, scriptedDice } from '../core/testing.ts';
import { caption } from './describe.ts';
import { duel } from './game.ts';
import type { DuelOptions } from './model.ts';
import { isOver, playRound, setup } from './rules.ts';

const fighter = (name: string, hp = 10) => ({ name, hp, hit: 12, die: 6 });

function fight(hp: number, ...rounds: number[][]) {
  const dice = scriptedDice(rounds.flat());
  const log: string[] = [];
  let { state } = setup({ fighters: [fighter('Ada', hp), fighter('Bo', hp)] });
  while (!isOver(state)) {
    const turn = playRound(deepFreeze(state), dice);
    log.push(
      ...[...duel.prompt!(state), ...turn.events.flatMap((event) => duel.describe(event, []))].map(({ text }) => text),
    );
    state = turn.state;
  }
  expect(dice.left).toEqual([]);
  return { log, state };
}

describe('the rules of the duel', () => {
  it('logs the exact words, and lets a fallen fighter strike in a simultaneous round', () => {
    const { log, state } = fight(10, [5, 2, 12, 4, 11], [1, 6, 20, 6, 15, 2], [3, 3, 19, 6, 12, 4]);
    expect(log).toEqual([
      '=================== ROUND 1 ===================',
      'Ada (HP: 10)',
      'Bo (HP: 10)',
      'Enter to Fight!',
      'Ada attacks Bo!',
      'Hits for 4 hit points!',
      'Bo has 6 hit points remaining.',
      'Bo attacks Ada!',
      'Misses!',
      '=================== ROUND 2 ===================',
      'Ada (HP: 10)',
      'Bo (HP: 6)',
      'Enter to Fight!',
      'Bo attacks Ada!',
      'Hits for 6 hit points!',
      'Ada has 4 hit points remaining.',
      'Ada attacks Bo!',
      'Hits for 2 hit points!',
      'Bo has 4 hit points remaining.',
      '=================== ROUND 3 ===================',
      'Ada (HP: 4)',
      'Bo (HP: 4)',
      'Enter to Fight!',
      'Simultaneous!',
      'Ada attacks Bo!',
      'Hits for 6 hit points!',
      'Alas, Bo has fallen!',
      'Bo attacks Ada!',
      'Hits for 4 hit points!',
      'Alas, Ada has fallen!',
      'The battle is over!',
      'Ada (HP: 0)',
      'Bo (HP: -2)',
    ]);
    expect(duel.outcome(state)).toEqual({ placings: [1, 1], text: 'Both fall in round 3' });
  });

  it('gives no blow to a fighter who lost the initiative and fell', () => {
    const { state } = fight(3, [2, 4, 12, 3]);
    expect(state.dice.strikes).toEqual([null, { roll: 12, damage: 3 }]);
    expect(duel.outcome(state)).toEqual({ placings: [2, 1], text: 'Bo wins in 1 round' });
    expect(duel.legalActions(state)).toEqual([]);
  });

  it('names blank fighters and refuses numbers out of range', () => {
    const { options } = duel.schemas;
    expect(options.parse({ fighters: [fighter(''), fighter(' ')] }).fighters.map(({ name }) => name)).toEqual([
      'Fighter 1',
      'Fighter 2',
    ]);
    expect(options.safeParse({ fighters: [fighter('Ada'), fighter('Bo', 501)] }).error?.issues).toMatchObject([
      { path: ['fighters', 1, 'hp'], message: 'Enter a whole number from 1 to 500.' },
    ]);
  });

  it('saves only states and events that its schemas read back', () => {
    const fighters = [fighter('Ada', 1), { ...fighter('Bo', 500), die: 100 }];
    for (const { state, events } of [1, 2, 3, 4].flatMap((seed) => playOut(duel, { fighters }, seed))) {
      expect(duel.schemas.state.parse(state)).toEqual(state);
      expect(events.map((event) => duel.schemas.event.parse(event))).toEqual(events);
    }
  });
});

it('captions a swing of luck with the blow that caused it, even when that was the reply', () => {
  const fighters = ['Bonzo', 'Ada'].map((name) => ({ name, hp: 10, hit: 12, die: 6 }));
  const { events } = playRound(setup({ fighters } as DuelOptions).state, scriptedDice([6, 1, 15, 4, 15, 6]));
  expect(caption(events, -0.14)).toBe('In round 1, Ada hit for 6 HP, while Bonzo hit for 4 HP.');
});
