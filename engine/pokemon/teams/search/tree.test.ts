import { expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { Rolls } from '../compact/rolls.ts';
import { playTurn } from '../compact/turn.ts';
import { READY_MADE } from '../ready-made.ts';
import { openingOf } from '../trial/opening.ts';
import { evaluationOf } from './fitted.ts';
import { Tree } from './tree.ts';

const BUDGET = 600;

function search(tree) {
  const values = [];
  while (tree.positions < BUDGET) values.push(tree.playOut());
  return values;
}

it('searches after a restart as a new tree does', () => {
  const position = openingOf([READY_MADE[0].members, READY_MADE[1].members]);
  const rolls = new Rolls(seededDice(1));
  const tree = new Tree(position, evaluationOf(position), rolls, BUDGET);
  search(tree);
  playTurn(position, 0, 0, rolls);
  Object.assign(rolls, new Rolls(seededDice(2)));
  tree.restart();
  expect(search(tree)).toEqual(search(new Tree(position, evaluationOf(position), new Rolls(seededDice(2)), BUDGET)));
});
