import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from './numbers.ts';
import { Simplex, solve } from './mixes.ts';

it('mixes rock, paper and scissors evenly', () => {
  const { value, mixes } = solve([
    [0.5, 0, 1],
    [1, 0.5, 0],
    [0, 1, 0.5],
  ]);
  expect(value).toBeCloseTo(0.5, 12);
  for (const share of mixes.flat()) expect(share).toBeCloseTo(1 / 3, 12);
});

it('finds mixes that neither side can better, in which every choice costs nothing', () => {
  const chance = fc.oneof(
    fc.constantFrom(0, 0.5, 1),
    fc.nat(10_000).map((count) => count / 10_000),
  );
  const tables = fc
    .integer({ min: 1, max: 9 })
    .chain((length) =>
      fc.array(fc.array(chance, { minLength: length, maxLength: length }), { minLength: 1, maxLength: 9 }),
    );
  const holds = fc.property(tables, (table) => {
    const { value, mixes, chances } = solve(table);
    expect(new Simplex(table.length, table[0].length).value(table.flat())).toBeCloseTo(value, 10);
    [value, 1 - value].forEach((own, side) => {
      expect(sum(mixes[side])).toBeCloseTo(1, 10);
      expect(Math.max(...chances[side])).toBeCloseTo(own, 10);
      mixes[side].forEach((share, index) => expect(share * (own - chances[side][index])).toBeCloseTo(0, 10));
    });
  });
  fc.assert(holds, { seed: 1, numRuns: 400 });
});
