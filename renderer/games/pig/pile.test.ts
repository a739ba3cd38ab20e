import { expect, it } from 'vitest';
import { sum } from '../../../engine/core/numbers.ts';
import { playOut } from '../../../engine/core/testing.ts';
import { pig } from '../../../engine/pig/game.ts';
import { tableOf } from '../../../engine/pig/testing.ts';
import { pileAfter, type Thrown } from './pile.ts';

it.each([1, 3])('holds just the dice of the turn with %i dice, however often a move is shown', (dice) => {
  let pile: Thrown[] = [];
  for (const { state } of playOut(pig, tableOf(['normal', 'easy', 'normal'], dice), 4).slice(1)) {
    const last = state.last!;
    pile = pileAfter(pileAfter(pile, last), last);
    const stake = last.type === 'roll' ? last.turnTotal : last.type === 'hold' ? last.banked : last.lost;
    expect(sum(pile.flatMap(({ faces }) => faces))).toBe(stake);
  }
});
