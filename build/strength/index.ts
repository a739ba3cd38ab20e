// npm run strength [-- part [count or folder]]: measures the team battle's computer players. Far too slow for CI.
import { measureChances } from './chances.ts';
import { measureCosts } from './costs.ts';
import { fit } from './fit/fit.ts';
import { measureChart } from './ladder/chart.ts';
import { writeUsage } from './ladder/count.ts';
import { measureGuesses } from './ladder/guesses.ts';
import { LEDGER } from './ledger.ts';
import { EXPERT_SERIES, HARD_SERIES, measureLevels } from './levels.ts';
import { oddTeams } from './odd-teams.ts';
import { measureReadBack } from './read-back.ts';
import { measureScripted } from './scripted.ts';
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
  'read-back': (battles = 5) => measureReadBack(battles),
  scripted: (battles = 60) => measureScripted(battles),
  levels: (battles) => measureLevels(HARD_SERIES, battles),
  expert: (battles) => measureLevels(EXPERT_SERIES, battles),
};
const PARTS: typeof MEASUREMENTS = { ...MEASUREMENTS, fit };

/** These read a folder of Showdown replays. */
const ON_REPLAYS: Record<string, (folder: string) => unknown> = {
  usage: writeUsage,
  guesses: measureGuesses,
  replays: (folder) => measureChart(folder, true),
  'settled-replays': (folder) => measureChart(folder, false),
};

const [part, argument] = process.argv.slice(2);
const readsFolder = Object.hasOwn(ON_REPLAYS, part) && Boolean(argument);
if (!readsFolder && ((part && !Object.hasOwn(PARTS, part)) || (argument && !/^[1-9]\d*$/.test(argument)))) {
  console.error(`Usage: npm run strength -- [${Object.keys(PARTS).join(' | ')}] [count]`);
  console.error(`   or: npm run strength -- ${Object.keys(ON_REPLAYS).join(' | ')} folder`);
  process.exit(2);
}
console.log(`Results are kept in ${LEDGER}. Delete it to measure afresh.`);
for (const name of part ? [part] : Object.keys(MEASUREMENTS)) {
  const met = await (readsFolder ? ON_REPLAYS[name](argument) : PARTS[name](argument ? Number(argument) : undefined));
  if (met === false) process.exitCode = 1;
}
