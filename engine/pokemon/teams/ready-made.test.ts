import { TeamValidator } from '@pkmn/sim';
import { expect, it } from 'vitest';
import { READY_MADE } from './ready-made.ts';
import { setOf } from './sim/sets.ts';

it.each(READY_MADE)('$name is a full team that is legal in OU', ({ members }) => {
  expect(members.map(({ moves }) => moves.length)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(new TeamValidator('gen1ou').validateTeam(members.map(setOf))).toBeNull();
});
