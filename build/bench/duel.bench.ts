import { duelOdds } from '../../engine/duel/odds.ts';
import { solveTextbook } from './baselines/pig-textbook.mjs';
import { ms, timeSideBySide, type Figure } from './measure.ts';

const LARGEST = { hp: 500, hit: 12, die: 100 };

export default function (): Figure[] {
  const [textbook, ours] = timeSideBySide(
    5,
    () => solveTextbook(1, 100),
    () => duelOdds(LARGEST, LARGEST),
  );
  return [
    {
      name: 'Odds of the largest duel, time against a textbook solve of one-die Pig',
      value: ours / textbook,
      unit: '×',
      atMost: 1,
      detail: `${ms(ours)} for 500 HP and a d100 each, against ${ms(textbook)}`,
    },
  ];
}
