import { parseSheet } from '../../engine/index.ts';
import { timeSideBySide, type Figure } from './measure.ts';

const HEADER = 'A - Elf rogue - level 1\n';
const OPENINGS = ['', HEADER, `${HEADER}Health: `, `${HEADER}Inventory:\n`];
const PATTERNS = [' ', '\r', '-', ' - ', '1', '1,', '>', '`', ' x1', 'a:b\n', '- level', 'torch\n'];

/** A shorter time says more about the processor's cache than about the reader. */
const MEASURABLE_MS = 1;

/** Ten times the text would take a hundred times as long if reading were quadratic. */
export default function (): Figure[] {
  const growths = OPENINGS.flatMap((opening) =>
    PATTERNS.map((pattern) => {
      const sheet = (bytes: number): string => `${opening}${pattern.repeat(bytes / pattern.length)}!`;
      const [small, large] = [sheet(100_000), sheet(1_000_000)];
      const [smallMs, largeMs] = timeSideBySide(
        3,
        () => parseSheet(small),
        () => parseSheet(large),
      );
      return { growth: largeMs / Math.max(smallMs, MEASURABLE_MS), pattern };
    }),
  );
  const worst = growths.reduce((a, b) => (b.growth > a.growth ? b : a));
  const detail = `the worst of ${growths.length} hostile patterns, ${JSON.stringify(worst.pattern)}`;
  return [{ name: 'Reading 1 MB, against 100 kB', value: worst.growth, unit: '×', atMost: 30, detail }];
}
