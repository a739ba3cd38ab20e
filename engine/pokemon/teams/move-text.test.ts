import { expect, it } from 'vitest';
import { catalog } from './sim/catalog.ts';
import { begin } from './testing.ts';
import { trainersIn } from './trainers.ts';
import { view } from './view.ts';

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

it("shows the plain words in a battle, but stores the simulator's, which a match file is checked against", () => {
  const { state } = begin('Rhydon, Bide, Fissure', 'Starmie, Surf');
  const [stored] = trainersIn(state);
  const [shown] = view(state).trainers;
  expect([stored.team[0].moves[0].type, stored.offers[1].about]).toEqual(['???', expect.stringContaining('65535')]);
  expect([shown.team[0].moves[0].type, shown.offers[0].move?.type]).toEqual(['Normal', 'Normal']);
  expect(shown.offers[1].about).toBe(moveCalled('Fissure')?.about);
});
