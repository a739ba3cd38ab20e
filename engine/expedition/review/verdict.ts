// What a review opens with, in words that a child follows.
import { bestBy, mean } from '../../core/numbers.ts';
import type { ExpeditionDetails, GradedFight } from '../types.ts';

/** The most health, beyond what the expert loses, that each grade allows. */
const GRADES: [GradedFight['grade'], number][] = [
  ['better', -3],
  ['level', 3],
  ['costly', 10],
];
const TIMES = ['once', 'twice', 'three times', 'four times', 'five times'];

export const gradeOf = (excess: number): GradedFight['grade'] =>
  GRADES.find(([, most]) => excess <= most)?.[0] ?? 'dear';

const excessOf = ({ lost, expert }: GradedFight): number => lost - expert;
const isWorse = (excess: number): boolean => ['costly', 'dear'].includes(gradeOf(excess));

function opening(fights: GradedFight[], hasLapses: boolean): string {
  if (fights.length === 0) return 'You fought no fight to its end yourself.';
  const excess = mean(fights.map(excessOf));
  if (gradeOf(excess) === 'better') return 'You kept your heroes even safer than the expert does.';
  if (!isWorse(excess)) return 'You fought about as well as the expert.';
  return hasLapses
    ? 'Your heroes got hurt more than they had to.'
    : 'Your heroes got hurt more than the expert’s do, through bad luck or small slips.';
}

export function verdictOn({ fights: all, lapses }: Omit<ExpeditionDetails, 'verdict'>): string {
  const fights = all.filter(({ grade }) => grade !== 'delegated');
  const worst = fights.length > 1 ? bestBy(fights, excessOf) : undefined;
  return [
    opening(fights, lapses.length > 0),
    ...(worst && isWorse(excessOf(worst)) ? [`The fight with ${worst.foe} went worst.`] : []),
    ...(lapses.length > 0 ? [`There was a clearly better choice at least ${TIMES[lapses.length - 1]}.`] : []),
  ].join(' ');
}
