import { describe, expect, it } from 'vitest';
import { deepFreeze, playOut, scriptedDice } from '../core/testing.ts';
import { pig } from './game.ts';
import type { PigState } from './model.ts';
import { act, leave, setup } from './rules.ts';
import { optionsFor, position, tableOf } from './testing.ts';

function play(start: PigState, ...steps: (number[] | 'hold')[]) {
  const log: string[] = [];
  let state = start;
  for (const step of steps) {
    const turn = act(
      deepFreeze(state),
      { type: step === 'hold' ? 'hold' : 'roll' },
      scriptedDice(step === 'hold' ? [] : step),
    );
    log.push(...turn.events.flatMap(pig.describe).map(({ text }) => text));
    state = turn.state;
  }
  return { state, log };
}

describe('the rules of Pig', () => {
  it('logs rounds, turn totals and banked scores', () => {
    expect(play(position(), [4], [6], 'hold', [5], [1], [1]).log).toEqual([
      'Round 1',
      'Ada rolls 4. Turn total: 4.',
      'Ada rolls 6. Turn total: 10.',
      'Ada holds and banks 10. Score: 10.',
      'Bo rolls 5. Turn total: 5.',
      'Bo rolls 1 and busts, losing 5. Score: 0.',
      'Round 2',
      'Ada rolls 1 and busts. Score: 10.',
    ]);
  });

  it("makes a turn's first roll against the computer, but waits between people", () => {
    const alone = optionsFor('person', 'normal');
    expect([position(alone), position({ ...alone, turnTotal: 2 })].map(pig.waitingFor)).toEqual(['computer', 'person']);
    expect(pig.autoAction(position(alone), scriptedDice([]))).toEqual({ type: 'roll' });
    expect(pig.waitingFor(position())).toBe('person');
    expect(pig.legalActions(position())).toEqual([{ type: 'roll' }]);
    expect(pig.legalActions(position({ turnTotal: 2 }))).toEqual([{ type: 'roll' }, { type: 'hold' }]);
  });

  it.each([
    [[1], 40],
    [[1, 6], 40],
    [[1, 1, 2], 40],
    [[1, 1], 0],
    [[1, 1, 1, 1, 1, 1], 0],
  ])('after %j leaves a score of 40 at %i', (faces, score) => {
    const { state } = play(position({ dice: faces.length, scores: [40, 7], turnTotal: 12 }), faces);
    expect(state).toMatchObject({ scores: [score, 7], mover: 1, turnTotal: 0 });
  });

  it('is won by holding, at once, and not by reaching the goal', () => {
    const { state } = play(position({ scores: [98, 99] }), [5]);
    expect(pig.outcome(state)).toBeNull();
    expect(play(state, [1]).state.scores).toEqual([98, 99]);
    const won = play(state, 'hold').state;
    expect(pig.outcome(won)).toEqual({ placings: [1, 2], text: 'Ada wins, 103 to 99' });
    expect(pig.legalActions(won)).toEqual([]);
  });

  it.each([
    ['easy', 0, 9, 'roll'],
    ['easy', 0, 10, 'hold'],
    ['normal', 0, 19, 'roll'],
    ['normal', 0, 20, 'hold'],
    ['normal', 97, 3, 'hold'],
    ['perfect', 0, 0, 'roll'],
    ['perfect', 0, 12, undefined],
    ['person', 0, 0, undefined],
    ['person', 0, 2, undefined],
  ] as const)('has %s at %i with %i in hand choose %s', (player, score, turnTotal, type) => {
    const state = position({ ...optionsFor(player, 'person'), scores: [score, 0], turnTotal });
    expect(pig.autoAction(state, scriptedDice([]))?.type).toBe(type);
  });

  it('names blank players and refuses settings out of range', () => {
    const players = [
      { name: ' ', player: 'person' },
      { name: '', player: 'easy' },
    ];
    const { options } = pig.schemas;
    expect(options.parse({ players, dice: 1, goal: 10 }).players.map(({ name }) => name)).toEqual([
      'Player 1',
      'Trotter',
    ]);
    expect(options.safeParse({ players, dice: 7, goal: 9 }).error?.issues.map(({ message }) => message)).toEqual([
      'Enter a whole number from 1 to 6.',
      'Enter a whole number from 10 to 200.',
    ]);
  });

  it('shows the position at which the last choice was made', () => {
    const steps = playOut(pig, tableOf(['person', 'person', 'person'], 2, 200), 1).slice(0, -1);
    expect(new Set(steps.map(({ state }) => state.last?.type))).toContain('wipe');
    steps.slice(1).forEach(({ state, action }, index) => {
      const { mover, turnTotal, standing } = pig.view(steps[index].state);
      expect(pig.view(state).lastChoice).toEqual(turnTotal > 0 ? { side: mover, ...action, standing } : null);
    });
  });

  it.each([1, 2, 6])('saves only states and events that its schemas read back, with %i dice', (dice) => {
    for (const { state, events } of playOut(pig, optionsFor('person', 'normal', dice), dice)) {
      expect(pig.schemas.state.parse(state)).toEqual(state);
      expect(events.map((event) => pig.schemas.event.parse(event))).toEqual(events);
    }
  });
});

describe('a table of more than two', () => {
  const four = (changes: Partial<PigState> = {}) => ({
    ...setup(tableOf(['person', 'person', 'person', 'person'])).state,
    ...changes,
  });

  it('passes the dice round, and counts a round when all have had a turn', () => {
    const { log, state } = play(four(), [1], [2], 'hold', [1], [3], 'hold', [4]);
    expect(log.filter((line) => line.startsWith('Round'))).toEqual(['Round 1', 'Round 2']);
    expect(state).toMatchObject({ round: 2, mover: 0, scores: [0, 2, 0, 3], turnTotal: 4 });
  });

  it('plays on without whoever gives up, and heads each round once', () => {
    const rolled = play(four(), [5]).state;
    expect(leave(rolled, 2)!.state).toMatchObject({ mover: 0, turnTotal: 5 });
    const { state, log } = play(leave(rolled, 0)!.state, [1], [1], [1], [2]);
    expect(log.map((line) => line.split(' ')[0])).toEqual(['Bo', 'Cy', 'Di', 'Round', 'Bo']);
    expect(pig.view(state).standing?.opponents).toHaveLength(2);
    expect(() => leave(state, 0)).toThrow('Ada has left already');
  });

  it('places by score, with those who left last', () => {
    const won = play(leave(four({ scores: [98, 90, 20, 40], turnTotal: 2 }), 1)!.state, 'hold').state;
    expect(pig.outcome(won)).toEqual({ placings: [1, 4, 3, 2], text: 'Ada wins, 100 to 40' });
  });

  it('is won by the last one at the table', () => {
    const alone = [0, 3, 1].reduce((state, seat) => leave(state, seat)!.state, four());
    expect(pig.outcome(pig.schemas.state.parse(alone))).toEqual({
      placings: [2, 2, 1, 2],
      text: 'Cy wins, as the others gave up',
    });
    expect(leave(position(), 0)).toBeNull();
  });

  it('lets each player start one rematch in turn', () => {
    const again = pig.rematch!(tableOf(['person', 'easy', 'normal']));
    expect(again.players.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Ada']);
  });

  it('says who leads, in place of every score', () => {
    const status = (scores: number[]) =>
      pig.summary(position({ ...tableOf(['person', 'easy', 'easy']), scores })).status;
    expect(
      [
        [0, 0, 0],
        [5, 0, 0],
        [9, 2, 9],
      ].map(status),
    ).toEqual([
      'Round 1: nobody has scored yet',
      'Round 1: Ada leads with 5 points',
      'Round 1: Ada and Cy lead with 9 points',
    ]);
  });

  it('seats two to six, and numbers unnamed people among themselves', () => {
    const seat = (players: string[]) =>
      pig.schemas.options.safeParse({ dice: 1, goal: 10, players: players.map((player) => ({ name: '', player })) });
    expect(seat(['easy', 'person', 'easy', 'person']).data?.players.map(({ name }) => name)).toEqual([
      'Trotter',
      'Player 1',
      'Trotter 2',
      'Player 2',
    ]);
    expect([1, 7].map((count) => seat(Array(count).fill('easy')).error?.issues[0].message)).toEqual([
      'Pig needs two players.',
      'Pig has at most 6 seats.',
    ]);
  });
});
