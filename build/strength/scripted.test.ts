import { expect, it } from 'vitest';
import { begin, move, play } from '../../engine/pokemon/teams/testing.ts';
import { scriptedChoice, SCRIPTS } from './scripted.ts';

it('has the trapping script raise its speed once, and then wrap', () => {
  const start = begin('Dragonite, Surf, Wrap, Agility', 'Golem, Harden');
  const choices = [start, play(start, move(2), move(0))].map(({ state }) => scriptedChoice(SCRIPTS.trapping, state, 0));
  expect(choices).toEqual([move(2), move(1)]);
});

it('has a script hit hardest when it has none of the moves that it wants', () => {
  const { state } = begin('Starmie, Thunderbolt, Surf', 'Golem, Harden');
  expect(scriptedChoice(SCRIPTS.explosion, state, 0)).toEqual(move(1));
});
