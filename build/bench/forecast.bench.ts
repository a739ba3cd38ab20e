import fs from 'node:fs';
import { forecastEncounter, type Character, type EnemyKind } from '../../engine/party/api.ts';
import { plainForecast } from './baselines/party-plain.mjs';
import { ms, timeSideBySide, type Figure } from './measure.ts';

const RUNS = 100_000;
const FIXTURE = new URL('../../engine/party/fixtures/encounters.json', import.meta.url);
const encounters = JSON.parse(fs.readFileSync(FIXTURE, 'utf8')) as { party: Character[]; enemies: EnemyKind[] }[];

function speed(): Figure {
  const [plain, ours] = timeSideBySide(
    3,
    () => encounters.map(({ party, enemies }) => plainForecast({ party, enemies, runs: RUNS })),
    () => encounters.map(({ party, enemies }) => forecastEncounter({ party, enemies, runs: RUNS, seed: 1 })),
  );
  const detail = `${encounters.length} encounters of ${RUNS} runs: ${ms(ours)} against ${ms(plain)}`;
  return { name: 'Forecast speed over the plain baseline', value: plain / ours, unit: '×', atLeast: 5, detail };
}

/** In kilobytes. Nothing is collected afterwards, so garbage counts too. */
function memoryTaken(runs: number): number {
  const inUse = (): number => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  globalThis.gc?.();
  const before = inUse();
  forecastEncounter({ ...encounters[2], runs, seed: 1 });
  return (inUse() - before) / 1024;
}

function memory(): Figure {
  const least = (runs: number): number => Math.min(memoryTaken(runs), memoryTaken(runs), memoryTaken(runs));
  const [few, many] = [least(10_000), least(1_000_000)];
  const detail = `${few.toFixed(0)} kB for 10,000 runs, ${many.toFixed(0)} kB for 1,000,000`;
  return { name: 'Forecast memory at 100 times the runs', value: many / few, unit: '×', atMost: 1.5, detail };
}

export default (): Figure[] => [speed(), memory()];
