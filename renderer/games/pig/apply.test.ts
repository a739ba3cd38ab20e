import { expect, it } from 'vitest';
import { giveUpStep } from '../../../engine/core/match.ts';
import { expectEventsToFold, playOut } from '../../../engine/core/testing.ts';
import { pig } from '../../../engine/pig/game.ts';
import { tableOf } from '../../../engine/pig/testing.ts';
import type { PigView } from '../../../engine/pig/types.ts';
import { apply, moveShown } from './apply.ts';

const shown = ({ players, scores, turnTotal, last }: PigView) => ({ players, scores, turnTotal, last });

it.each([
  [2, 1],
  [4, 2],
  [6, 6],
])('folds the events of %i players with %i dice into the next view', (seats, dice) => {
  expectEventsToFold(pig, playOut(pig, tableOf(Array(seats).fill('person'), dice, 60), seats), apply, shown);
});

it('folds a departure, and takes the dice of whoever left off the table', () => {
  const step = playOut(pig, tableOf(['person', 'person', 'person']), 1).find(({ state }) => state.turnTotal > 0)!;
  for (const seat of [0, 1, 2]) {
    const left = giveUpStep(pig, step, seat);
    expectEventsToFold(pig, [step, left], apply, shown);
    expect(moveShown(pig.view(left.state))).toEqual(seat === step.state.mover ? null : step.state.last);
  }
});
