import { duelOdds } from '../../engine/duel/odds.ts';
import { USUAL_FIGHTER } from '../../engine/duel/tactics/model.ts';
import { tacticsOdds } from '../../engine/duel/tactics/solver.ts';
import { solveTextbook } from './baselines/pig-textbook.mjs';
import { ms, timeSideBySide, type Figure } from './measure.ts';

const LARGEST = { hp: 500, hit: 12, die: 100 };
/** Fighters who seldom hit take the longest, since most of their rounds change nothing but the stances. */
const LARGEST_IN_TACTICS = { hp: 60, hit: 20, die: 100 };

export default function (): Figure[] {
  const [textbook, ours, usual, largest] = timeSideBySide(
    5,
    () => solveTextbook(1, 100),
    () => duelOdds(LARGEST, LARGEST),
    () => tacticsOdds(USUAL_FIGHTER, USUAL_FIGHTER),
    () => tacticsOdds(LARGEST_IN_TACTICS, LARGEST_IN_TACTICS),
  );
  return [
    {
      name: 'Odds of the largest duel, time against a textbook solve of one-die Pig',
      value: ours / textbook,
      unit: '×',
      atMost: 1,
      detail: `${ms(ours)} for 500 HP and a d100 each, against ${ms(textbook)}`,
    },
    {
      name: 'Solving the usual duel of Tactics, time against the same',
      value: usual / textbook,
      unit: '×',
      atMost: 0.05,
      detail: `${ms(usual)} for 14 HP and a d6 each`,
    },
    {
      name: 'Solving the largest duel of Tactics, time against the same',
      value: largest / textbook,
      unit: '×',
      atMost: 1,
      detail: `${ms(largest)} for 60 HP and a d100 each, hitting only on 20`,
    },
  ];
}
