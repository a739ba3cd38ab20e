import { listOf } from '../core/words.ts';
import type { Action, Condition, Situation } from './rows.ts';

const ACTION_WORDS: Record<Action, string> = {
  eat: 'eats',
  beg: 'begs',
  play: 'plays',
  mope: 'mopes',
  sleep: 'sleeps',
  wave: 'waves',
};

export function describeAction(action: Action | null): string {
  return action ? ACTION_WORDS[action] : 'does nothing';
}

function describeRange({ atLeast, below }: Condition): string {
  if (atLeast === undefined) return below === undefined ? '' : `below ${below}`;
  if (below === undefined) return `${atLeast} or more`;
  return below === atLeast + 1 ? `${atLeast}` : `${atLeast} to ${below - 1}`;
}

const either = (value: boolean | undefined, yes: string, no: string): string =>
  value === undefined ? '' : value ? yes : no;

/** As in "there is food and nutrition is below 25". */
export function describeCondition(when: Condition): string {
  const range = describeRange(when);
  const parts = [
    when.from === undefined ? '' : `the state is ${when.from}`,
    either(when.food, 'there is food', 'there is no food'),
    either(when.toy, 'there is a toy', 'there is no toy'),
    range && `nutrition is ${range}`,
  ];
  return listOf(parts.filter(Boolean)) || 'otherwise';
}

/** As in "food, below 25", for an arrow, whose tail already shows the state. */
export function abbreviateCondition(when: Condition): string {
  const parts = [either(when.food, 'food', 'no food'), either(when.toy, 'toy', 'no toy'), describeRange(when)];
  return parts.filter(Boolean).join(', ') || 'otherwise';
}

export function describeSituation({ nutrition, food, toy }: Situation): string {
  return describeCondition({ food, toy, atLeast: nutrition, below: nutrition + 1 });
}
