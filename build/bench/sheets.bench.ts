import { parseSheet } from '../../engine/index.ts';
import { time, type Figure } from './measure.ts';

const HEADER = 'A - Elf rogue - level 1\n';
const OPENINGS = ['', HEADER, `${HEADER}Health: `, `${HEADER}Inventory:\n`];
const PATTERNS = [' ', '\r', '-', ' - ', '1', '1,', '>', '`', ' x1', 'a:b\n', '- level', 'torch\n'];

/** The best of three, since a garbage collection can cost more than the reading. */
function readingTime(sheets: string[]): number {
  return Math.min(...[1, 2, 3].map(() => time(() => sheets.forEach((sheet) => parseSheet(sheet)))));
}

/** The same bytes in one sheet or in ten: linear reading takes as long, and quadratic reading ten times as long. */
export default function (): Figure[] {
  const growths = OPENINGS.flatMap((opening) =>
    PATTERNS.map((pattern) => {
      const sheet = (bytes: number): string => `${opening}${pattern.repeat(bytes / pattern.length)}!`;
      return { growth: readingTime([sheet(1_000_000)]) / readingTime(Array<string>(10).fill(sheet(100_000))), pattern };
    }),
  );
  const worst = growths.reduce((a, b) => (b.growth > a.growth ? b : a));
  const detail = `the worst of ${growths.length} hostile patterns, ${JSON.stringify(worst.pattern)}`;
  return [
    { name: 'Reading one sheet of 1 MB, against ten of 100 kB', value: worst.growth, unit: '×', atMost: 3, detail },
  ];
}
