import fc from 'fast-check';
import { STANDARD } from '../machine.ts';
import { ACTIONS, type Machine } from '../rows.ts';

/** The standard machine's rows in another order, or only some of them, by their numbers. */
export const reordered = (...numbers: number[]): Machine => ({
  ...STANDARD,
  rows: numbers.map((number) => STANDARD.rows[number - 1]),
});

const NAMES = ['eating', 'hungry', 'playing', 'bored', 'dozing', 'saying hello'];
const maybe = <T>(part: fc.Arbitrary<T>) => fc.option(part, { nil: undefined, freq: 2 });

const rows = fc
  .record({
    kind: fc.nat(5),
    when: fc.record({
      from: maybe(fc.constantFrom(...NAMES)),
      food: maybe(fc.boolean()),
      toy: maybe(fc.boolean()),
      atLeast: maybe(fc.integer({ min: 1, max: 50 })),
      below: maybe(fc.integer({ min: 51, max: 100 })),
    }),
  })
  .map(({ kind, when }) => ({ when, state: NAMES[kind], action: ACTIONS[kind] }));

export const machines: fc.Arbitrary<Machine> = fc.record({
  start: fc.constantFrom(...NAMES),
  rows: fc.array(rows, { minLength: 1, maxLength: 8 }),
});
