import { expect, it } from 'vitest';
import { teams } from '../../../../../engine/pokemon/teams/game.ts';
import type { Player } from '../../../../../engine/pokemon/teams/model.ts';
import { begin, move, play, switchTo } from '../../../../../engine/pokemon/teams/testing.ts';
import { keepsChoice } from './keeps-choice.ts';

it.each([
  ['the same move', 'easy', move(), true],
  ['a move that has become a recharge', 'easy', move(1), false],
  ["another Pokémon's move", 'easy', switchTo(1), false],
  ['a battle between two people', 'person', move(), false],
] as const)('an early press of 1 and %s', (_name, rival: Player, played, keeps) => {
  const start = begin('Tauros, Tail Whip, Hyper Beam; Persian, Growl', 'Onix, Harden', rival);
  expect(keepsChoice(teams.view(start.state), teams.view(play(start, played, move()).state), move())).toBe(keeps);
});
