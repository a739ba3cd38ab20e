// Compares the dice that were rolled with what chance predicts, by Pearson's chi-squared test.
import type { Tally } from './dice.ts';

export interface FaceRange {
  from: number;
  to: number;
  seen: number;
  expected: number;
}

export interface DieReport {
  sides: number;
  rolls: number;
  mean: number;
  expectedMean: number;
  faces: FaceRange[];
  /** How often a fair die would look at least this uneven. Null while there are too few rolls to say. */
  likelihood: number | null;
}

/** A die with more sides is reported in ranges of faces. */
const MOST_FACES = 40;
const RANGES = 20;
/** The test is sound once each face is expected this often. */
const LEAST_EXPECTED = 5;

export function addTally(total: Tally, more: Tally): void {
  for (const [sides, faces] of Object.entries(more)) {
    const counts = (total[sides] ??= {});
    for (const [face, count] of Object.entries(faces)) counts[face] = (counts[face] ?? 0) + count;
  }
}

/** The chance of a chi-squared statistic at least this large, from the series for the incomplete gamma function. */
export function chiSquaredTail(statistic: number, freedom: number): number {
  const a = freedom / 2;
  const x = statistic / 2;
  if (x > a + 200) return 0;
  let gamma = freedom % 2 === 0 ? 1 : Math.sqrt(Math.PI);
  for (let factor = a; factor > 0; factor--) gamma *= factor;
  let sum = 0;
  for (let n = 1, term = 1; term > sum * 1e-16; term *= x / (a + n++)) sum += term;
  return Math.max(0, 1 - (sum * x ** a * Math.exp(-x)) / gamma);
}

function reportDie(sides: number, counts: [face: number, count: number][]): DieReport {
  const rolls = counts.reduce((sum, [, count]) => sum + count, 0);
  const ranges = sides > MOST_FACES ? RANGES : sides;
  const faces = Array.from({ length: ranges }, (_, index): FaceRange => {
    const from = Math.floor((index * sides) / ranges) + 1;
    const to = Math.floor(((index + 1) * sides) / ranges);
    const seen = counts.reduce((sum, [face, count]) => sum + (face >= from && face <= to ? count : 0), 0);
    return { from, to, seen, expected: (rolls * (to - from + 1)) / sides };
  });
  const statistic = faces.reduce((sum, { seen, expected }) => sum + (seen - expected) ** 2 / expected, 0);
  return {
    sides,
    rolls,
    mean: counts.reduce((sum, [face, count]) => sum + face * count, 0) / rolls,
    expectedMean: (sides + 1) / 2,
    faces,
    likelihood: faces.every(({ expected }) => expected >= LEAST_EXPECTED)
      ? chiSquaredTail(statistic, ranges - 1)
      : null,
  };
}

/** The most rolled die first. */
export function reportFairness(tally: Tally): DieReport[] {
  return Object.entries(tally)
    .map(([sides, faces]) =>
      reportDie(
        Number(sides),
        Object.entries(faces).map(([face, count]) => [Number(face), count]),
      ),
    )
    .filter(({ sides, rolls }) => sides > 1 && rolls > 0)
    .sort((a, b) => b.rolls - a.rolls);
}
