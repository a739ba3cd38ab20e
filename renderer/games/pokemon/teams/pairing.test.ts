import { expect, it } from 'vitest';
import { ANY_READY_MADE, dealtToMatch, LADDER, levelWarning, RANDOM } from './pairing.ts';

const at = (level: number) => [{ species: 'Mew', nickname: '', level, moves: [] }];

it('warns of a level 100 team against a random one, and deals it a ladder one instead', () => {
  expect(levelWarning(at(100), null)).toContain('about level 100, and the other at about 80');
  expect([at(100), at(78), null].map(dealtToMatch)).toEqual([LADDER, RANDOM, RANDOM]);
  expect([levelWarning(at(100), ANY_READY_MADE), levelWarning(null, null), levelWarning([], null)]).toEqual([
    '',
    '',
    '',
  ]);
});
