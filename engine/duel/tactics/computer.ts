// The computer always plays the second fighter. None of its levels is given the person's secret choice.
import { pick, type Dice } from '../../core/dice.ts';
import { chancesAgainst, drawWeighted, nearBest } from '../../core/mixes.ts';
import type { Progress } from '../../core/task.ts';
import { roundGame } from './chances.ts';
import { forecast, habitsKnown, occasionsOf } from './habits.ts';
import type { Position, TacticsState } from './model.ts';
import { STANCES, type Stance } from './stances.ts';

/** Answers to a habit that are about this close, as a share of what is at stake in the round, are mixed. */
const CLOSE = 0.03;

type Seen = Omit<TacticsState, 'picks'>;

export function withoutSecrets({ picks, ...seen }: TacticsState): Seen {
  return seen;
}

/** It goes through its stances in order, starting anywhere. */
function easyStance({ last }: Position, dice: Dice): Stance {
  return last ? STANCES[(STANCES.indexOf(last[1]) + 1) % STANCES.length] : pick(dice, STANCES);
}

function perfectStance(position: Position, dice: Dice, progress: Progress): Stance {
  const { open, mixes } = roundGame(position, progress);
  return open[1][drawWeighted(dice, mixes[1])];
}

/** It answers the player's habits as often as it is sure of them, and plays the best mix otherwise. */
function readerStance(seen: Seen, dice: Dice, progress: Progress): Stance {
  const { open, mixes, table } = roundGame(seen, progress);
  const previous = seen.last ? (seen.history.at(-1) ?? null) : null;
  const expected = forecast(habitsKnown(seen), occasionsOf(seen.hp, previous, 0), open[0]);
  const stake = Math.max(...table.flat()) - Math.min(...table.flat());
  if (!expected || stake === 0 || dice.fraction() >= expected.confidence) return open[1][drawWeighted(dice, mixes[1])];
  const [, answers] = chancesAgainst(table, [expected.shares, mixes[1]]);
  return open[1][drawWeighted(dice, nearBest(answers, CLOSE * stake))];
}

export function computerStance(seen: Seen, dice: Dice, progress: Progress): Stance {
  if (seen.opponent === 'easy') return easyStance(seen, dice);
  return seen.opponent === 'reader' ? readerStance(seen, dice, progress) : perfectStance(seen, dice, progress);
}
