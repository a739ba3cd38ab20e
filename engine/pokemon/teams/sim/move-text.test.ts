import { expect, it } from 'vitest';
import { catalog } from './catalog.ts';

const moveCalled = (name: string) => catalog().moves.find((move) => move.name === name);

it("describes every move without the simulator's shorthand", () => {
  const unclear = catalog().moves.filter(({ about }) =>
    /65535|KO|\bDef\b|\bsub\b|[=*]|\dx|competitive|lyz/.test(about),
  );
  expect(unclear).toEqual([]);
  expect(moveCalled('Fissure')?.about).toBe('Knocks out in one hit, but never a faster target.');
  expect(moveCalled('Thunder Wave')?.about).toBe('Paralyses the target.');
});

it('gives every move a type that a player knows', () => {
  expect(catalog().moves.filter(({ type }) => !/^[A-Z][a-z]+$/.test(type))).toEqual([]);
  expect(moveCalled('Bide')?.type).toBe('Normal');
});
