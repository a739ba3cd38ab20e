import { expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { verdictOn } from '../sim/inspect.ts';
import { team } from '../testing.ts';
import { completeTeam, ladderTeam, likeliest } from './complete.ts';

it('deals ladder teams that are legal in OU, and seldom the same twice', () => {
  const dice = seededDice(1);
  const teams = Array.from({ length: 30 }, () => ladderTeam(dice));
  for (const members of teams) expect(verdictOn(members)).toEqual({ problems: [], notOu: [] });
  expect(new Set(teams.map((members) => JSON.stringify(members))).size).toBe(teams.length);
}, 60_000);

it('guesses the moves that go with those seen, and the Pokémon that people bring', () => {
  const [chansey, ...rest] = completeTeam(team('Chansey, Reflect'), 6, likeliest);
  expect(chansey.moves).toEqual(['Reflect', 'Soft-Boiled', 'Thunder Wave', 'Seismic Toss']);
  expect(rest.map(({ species }) => species)).toEqual(expect.arrayContaining(['Tauros', 'Snorlax', 'Exeggutor']));
}, 60_000);
