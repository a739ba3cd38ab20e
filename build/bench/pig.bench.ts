import { execFileSync } from 'node:child_process';
import { solvePig } from '../../engine/pig/solve.ts';
import { solveTextbook } from './baselines/pig-textbook.mjs';
import { ms, timeSideBySide, type Figure } from './measure.ts';

const DICE = [1, 2, 3, 4, 5, 6];

function speed(): Figure {
  const times = DICE.map((dice) =>
    timeSideBySide(
      3,
      () => solveTextbook(dice, 100),
      () => solvePig({ dice, goal: 100 }),
    ),
  );
  const [textbook, ours] = [0, 1].map((column) => times.reduce((sum, row) => sum + row[column], 0));
  return {
    name: 'Solving 1 to 6 dice at goal 100, speed against the textbook',
    value: textbook / ours,
    unit: '×',
    atLeast: 10,
    detail: `${ms(ours)} against ${ms(textbook)}; by dice ${times.map(([slow, fast]) => `${(slow / fast).toFixed(0)}×`).join(', ')}`,
  };
}

/** A peak cannot be reset, so it is measured in a process of its own. */
function memory(): Figure {
  const script = `
    const { solvePig } = await import(${JSON.stringify(import.meta.resolve('../../engine/pig/solve.ts'))});
    const idle = process.memoryUsage.rss();
    const kept = ${JSON.stringify(DICE)}.map((dice) => solvePig({ dice, goal: 200 }));
    console.log(JSON.stringify([idle, process.resourceUsage().maxRSS * 1024, kept.length]));`;
  const output = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script]);
  const [idle, peak] = (JSON.parse(String(output)) as number[]).map((bytes) => bytes / 1e6);
  return {
    name: 'Solving and keeping 1 to 6 dice at goal 200, memory above idle',
    value: peak - idle,
    unit: ' MB',
    atMost: 100,
    detail: `a peak of ${peak.toFixed(0)} MB resident against ${idle.toFixed(0)} MB`,
  };
}

export default (): Figure[] => [speed(), memory()];
