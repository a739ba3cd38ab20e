import fs from 'node:fs';
import { forecastEncounter, type Character, type EnemyKind } from '../../engine/party/api.ts';
import { plainForecast } from './baselines/party-plain.mjs';
import { ms, timeSideBySide, type Figure } from './measure.ts';

const RUNS = 100_000;
const FIXTURE = new URL('../../engine/party/fixtures/encounters.json', import.meta.url);
const encounters = JSON.parse(fs.readFileSync(FIXTURE, 'utf8')) as { party: Character[]; enemies: EnemyKind[] }[];

/** In place of the three, in the same lines. */
const WITH_DICE = {
  goblin: { name: 'a', hp: 10, die: 2, dice: 2, bonus: 0, attacks: 1, miss: 30, experience: 10, reward: 10 },
  skeleton: { name: 'b', hp: 15, die: 4, dice: 1, bonus: 1, attacks: 2, miss: 20, experience: 20, reward: 20 },
  dragon: { name: 'c', hp: 100, die: 6, dice: 2, bonus: 2, attacks: 2, miss: 10, experience: 50, reward: 50 },
};

function speed(name: string, enemyOf: (kind: EnemyKind) => EnemyKind | (typeof WITH_DICE)[EnemyKind]): Figure {
  const lines = encounters.map(({ party, enemies }) => ({ party, enemies: enemies.map(enemyOf) }));
  const [plain, ours] = timeSideBySide(
    3,
    () => lines.map(({ party, enemies }) => plainForecast({ party, enemies, runs: RUNS })),
    () => lines.map(({ party, enemies }) => forecastEncounter({ party, enemies, runs: RUNS, seed: 1 })),
  );
  const detail = `${encounters.length} encounters of ${RUNS} runs: ${ms(ours)} against ${ms(plain)}`;
  return { name, value: plain / ours, unit: '×', atLeast: 5, detail };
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
  const few = least(10_000);
  const many = least(1_000_000);
  const detail = `${few.toFixed(0)} kB for 10,000 runs, ${many.toFixed(0)} kB for 1,000,000`;
  return { name: 'Forecast memory at 100 times the runs', value: many / few, unit: '×', atMost: 1.5, detail };
}

export default (): Figure[] => [
  speed('Forecast speed over the plain baseline', (kind) => kind),
  speed('The same with several dice and attacks', (kind) => WITH_DICE[kind]),
  memory(),
];
