import { expect, it } from 'vitest';
import { describeMonth } from './words.ts';

it.each([
  [{ Ada: 7, Bo: 5 }, 0, 'Ada leads 7–5 this month.'],
  [{ Ada: 2, easy: 2 }, 1, 'All level: 2–2 this month, with 1 draw.'],
  [{ perfect: 3, Ada: 1 }, 0, 'The Perfect computer leads 3–1 this month.'],
  [{ dice: 1, Ada: 0 }, 0, 'The dice lead 1–0 this month.'],
  [{ Ada: 2, normal: 1, Bo: 0 }, 0, 'Wins at this table this month: 2 for Ada and 1 for the Normal computer.'],
])('words %j with %i draws', (wins, draws, sentence) => {
  const rivals = Object.entries(wins).map(([name, wins]) => ({ name, wins, isPerson: /^[A-Z]/.test(name) }));
  expect(describeMonth({ rivals, draws })).toBe(sentence);
});
