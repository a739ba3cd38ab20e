import { expect, it } from 'vitest';
import type { GradedFight, Lapse } from '../types.ts';
import { gradeOf, verdictOn } from './verdict.ts';

const fight = (excess: number, foe = 'the Lich'): GradedFight => ({
  ...{ revision: 0, number: 1, foe },
  ...{ lost: 10 + excess, expert: 10, grade: gradeOf(excess) },
});

it.each<[GradedFight[], number, string]>([
  [[{ ...fight(20), grade: 'delegated' }], 0, 'You fought no fight to its end yourself.'],
  [[fight(-5)], 0, 'You kept your heroes even safer than the expert does.'],
  [
    [fight(2), fight(-1)],
    1,
    'You fought about as well as the expert. There was a clearly better choice at least once.',
  ],
  [[fight(8)], 0, 'Your heroes got hurt more than the expert’s do, through bad luck or small slips.'],
  [
    [fight(1, 'the wolf’s band'), fight(15)],
    3,
    'Your heroes got hurt more than they had to. The fight with the Lich went worst. There was a clearly better choice at least three times.',
  ],
])('opens a review without a figure: %#', (fights, lapses, words) => {
  expect(verdictOn({ fights, lapses: Array<Lapse>(lapses) })).toBe(words);
});
