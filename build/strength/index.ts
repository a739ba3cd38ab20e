// npm run strength [-- part [count]]: measures the team battle's computer players. Far too slow for CI.
import { measureChances } from './chances.ts';
import { measureCosts } from './costs.ts';
import { fit } from './fit/fit.ts';
import { LEDGER } from './ledger.ts';
import { EXPERT_SERIES, HARD_SERIES, measureLevels } from './levels.ts';
import { oddTeams } from './odd-teams.ts';
import { soak } from './soak.ts';
import { measureThinking } from './thinking.ts';

/** A part that gives false has missed a target. */
const MEASUREMENTS: Record<string, (count?: number) => unknown> = {
  random: (battles = 1000) => soak(battles),
  odd: (battles = 1000) => soak(battles, oddTeams),
  time(battles = 2) {
    measureThinking('hard', battles);
    measureThinking('expert', battles);
  },
  chances: (battles = 2000) => measureChances(battles),
  costs: (seeds = 20) => measureCosts(seeds),
  levels: (battles) => measureLevels(HARD_SERIES, battles),
  expert: (battles) => measureLevels(EXPERT_SERIES, battles),
};
const PARTS: typeof MEASUREMENTS = { ...MEASUREMENTS, fit };

const [part, count] = process.argv.slice(2);
if ((part && !Object.hasOwn(PARTS, part)) || (count && !/^[1-9]\d*$/.test(count))) {
  console.error(`Usage: npm run strength -- [${Object.keys(PARTS).join(' | ')}] [count]`);
  process.exit(2);
}
console.log(`Results are kept in ${LEDGER}. Delete it to measure afresh.`);
for (const name of part ? [part] : Object.keys(MEASUREMENTS)) {
  if ((await PARTS[name](count ? Number(count) : undefined)) === false) process.exitCode = 1;
}
