import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advancePet, createPet, feedPet, toggleToy } from '../api.ts';
import { STANDARD } from '../machine.ts';
import { holds, type Machine, type Row } from '../rows.ts';
import { compare, differences } from './check.ts';
import { machineSchema, withRow } from './edit.ts';
import { EXAMPLES } from './examples.ts';
import { explore } from './explore.ts';
import { findGaps, whyNever } from './faults.ts';
import { machines, reordered } from './testing.ts';
import { moveTrial, newTrial, trialAt } from './trial.ts';

const check = (machine: Machine) => compare(machine, explore(machine));
const gapsOf = (machine: Machine) => findGaps(machine, explore(machine)).map(({ text }) => text);
const lastRowFault = (machine: Machine) => whyNever(machine, explore(machine), machine.rows.length - 1);
const plus = (machine: Machine, when: Row['when']): Machine => ({
  ...machine,
  rows: [...machine.rows, { when, state: 'new', action: 'wave' }],
});

test('on the standard machine, the workshop’s pet lives as a real one does', () => {
  const property = fc.property(
    fc.array(fc.constantFrom('tick', 'tick', 'tick', 'tick', 'feed', 'toy'), { size: 'large', maxLength: 120 }),
    (moves) => {
      const real = { feed: feedPet, toy: toggleToy, tick: (pet: ReturnType<typeof createPet>) => advancePet(pet, 1) };
      const { name, ...expected } = moves.reduce((pet, move) => real[move](pet), createPet('Pip'));
      expect(moves.reduce((trial, move) => moveTrial(STANDARD, trial, move), newTrial(STANDARD)).pet).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 50 });
});

describe('the check', () => {
  test('meets every nutrition, with and without food and toy, and finds the standard machine the same', () => {
    const visits = explore(STANDARD);
    expect(new Set(visits.map(({ situation: { nutrition, food, toy } }) => `${nutrition} ${food} ${toy}`)).size).toBe(
      98 * 4,
    );
    expect(compare(STANDARD, visits)).toMatchObject({ differing: 0, story: null });
  });

  test('goes by what the pet does, not by the names or the order of the rows', () => {
    const rows: Row[] = [
      { when: { food: false, toy: true, atLeast: 25 }, state: 'a', action: 'play' },
      { when: { food: false, below: 25 }, state: 'b', action: 'beg' },
      { when: { food: false }, state: 'c', action: 'mope' },
      { when: {}, state: 'd', action: 'eat' },
    ];
    expect(check({ start: 'd', rows }).story).toBeNull();
  });

  test('tells how a pet that begs before it eats starves beside a full bowl', () => {
    const { story } = check(reordered(2, 1, 3, 4));
    expect(story?.lines.map(({ when, text }) => `${when}: ${text}`)).toEqual([
      'Start: A new pet has full nutrition, an empty bowl and no toy.',
      'Ticks 1 to 25: In both machines it mopes. Nutrition ends at 25.',
      'Then: You fill the bowl.',
      'Tick 26: Now there is food, there is no toy and nutrition is 22.',
    ]);
    expect([story?.mine.text, story?.standard.text]).toEqual([
      'Row 1 (nutrition is below 25) leads to the state hungry, so the pet begs.',
      'Row 1 (there is food) leads to the state eating, so the pet eats.',
    ]);
  });

  test.each([
    ['toy before hunger', reordered(1, 3, 2, 4), 26, 'play', 'beg'],
    ['toy before food', reordered(3, 1, 2, 4), 1, 'play', 'eat'],
    ['no last row', reordered(1, 2, 3), 1, null, 'mope'],
    ['a nap after meals', EXAMPLES[1].machine, 21, 'sleep', 'mope'],
    ['hunger at 25', withRow(STANDARD, 1, { ...STANDARD.rows[1], when: { below: 26 } }), 25, 'beg', 'mope'],
    // Left alone it passes from 25 to 22. Eating from empty in ticks 34 to 54 gives 45, which falls to 24.
    [
      'a wave at 24',
      { ...STANDARD, rows: [...plus(reordered(), { food: false, atLeast: 24, below: 25 }).rows, ...STANDARD.rows] },
      61,
      'wave',
      'beg',
    ],
  ])('finds the shortest story for %s', (_name, machine, ticks, mine, standard) => {
    expect(check(machine).story).toMatchObject({ ticks, mine: { action: mine }, standard: { action: standard } });
    const trial = trialAt(machine, differences(machine, explore(machine))[0]);
    expect([trial.age, trial.history.at(-1)?.action]).toEqual([ticks, mine]);
  });
});

describe('faults', () => {
  test.each([
    [plus(reordered(1), { food: true, toy: true }), 'Whenever it holds, row 1 comes first.'],
    [reordered(1, 2, 4, 3), 'Whenever it holds, one of rows 1, 2 and 3 comes first.'],
    [plus(reordered(), { atLeast: 98 }), 'A tick takes 3 nutrition first, so a row sees 97 at most.'],
    [plus(reordered(1), { from: 'gone' }), 'The pet never becomes gone.'],
    [plus(reordered(), { atLeast: 95, below: 97 }), 'Nothing that a player does can make its condition hold.'],
    [plus(reordered(), { atLeast: 97 }), null],
    [STANDARD, null],
  ])('a row that can never apply is told why (%#)', (machine, why) => {
    expect(lastRowFault(machine)).toBe(why);
  });

  test.each([
    [STANDARD, []],
    [reordered(), ['No row ever applies.']],
    [reordered(1), ['No row applies when there is no food.']],
    [reordered(1, 2, 3), ['No row applies when there is no food, there is no toy and nutrition is 25 or more.']],
    [plus(reordered(2), { atLeast: 60 }), ['No row applies when nutrition is 25 to 59.']],
    [plus(reordered(), { from: 'bored' }), ['No row applies when the state is new.']],
  ])('uncovered situations are named as widely as they reach (%#)', (machine, gaps) => {
    expect(gapsOf(machine)).toEqual(gaps);
  });

  test('the gaps hold every uncovered situation and no other', () => {
    const property = fc.property(machines, (machine) => {
      const visits = explore(machine);
      const gaps = findGaps(machine, visits);
      expect(
        visits.filter(({ row, situation }) => row < 0 !== gaps.some(({ when }) => holds(when, situation))),
      ).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 15 });
  });
});

describe('editing', () => {
  const row: Row = { when: { below: 50 }, state: 'tired', action: 'sleep' };

  test('a new row goes before a last one that always applies', () => {
    expect(withRow(STANDARD, null, row).rows[3]).toEqual(row);
    expect(withRow(reordered(1, 2), null, row).rows[2]).toEqual(row);
  });

  test('a state has one action, however its name is typed', () => {
    const { rows } = withRow(STANDARD, null, { ...row, state: ' Hungry ' });
    expect(rows.filter(({ state }) => state === 'hungry').map(({ action }) => action)).toEqual(['sleep', 'sleep']);
  });

  test('the start and the conditions follow a state that is renamed', () => {
    const asking = withRow(STANDARD, null, { ...row, when: { from: 'bored' } });
    expect(withRow(asking, 4, { when: {}, state: 'calm', action: 'mope' })).toMatchObject({
      start: 'calm',
      rows: { 3: { when: { from: 'calm' } } },
    });
  });

  test.each<[Machine, Partial<Row>, string]>([
    [STANDARD, { state: ' ' }, 'A name needs at least one character.'],
    [STANDARD, { state: 'a'.repeat(17) }, 'Shorten it to 16 characters.'],
    [STANDARD, { when: { below: 2.5 } }, 'Enter a whole number from 0 to 100.'],
    [STANDARD, { when: { atLeast: 50, below: 50 } }, 'Nutrition cannot be both 50 or more and below 50.'],
    [plus(EXAMPLES[1].machine, {}), {}, 'A machine can have 6 states.'],
    [reordered(...Array(12).fill(1)), {}, 'A machine can have 12 rows.'],
  ])('a bad row is refused with its cause (%#)', (machine, changes, message) => {
    expect(() => withRow(machine, null, { ...row, ...changes })).toThrow(message);
  });

  test.each(EXAMPLES)('$name can be saved', ({ machine }) => {
    expect(machineSchema.parse(machine)).toEqual(machine);
  });
});
