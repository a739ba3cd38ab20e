// npm run strength [-- part [arguments]]: measures the team battle's computer players. Far too slow for CI.
import { measureChances } from './chances.ts';
import { loadCheckout } from './checkout.ts';
import { measureCosts } from './costs.ts';
import { fit } from './fit/fit.ts';
import { measureEndgames, measureTeamTest } from './lab.ts';
import { measureChart } from './ladder/chart.ts';
import { writeUsage } from './ladder/count.ts';
import { checkExpected } from './ladder/expected.ts';
import { measureGuesses } from './ladder/guesses.ts';
import { LEDGER } from './ledger.ts';
import { EXPERT_SERIES, HARD_SERIES, measureLevels } from './levels.ts';
import { oddTeams } from './odd-teams.ts';
import { measureReadBack } from './read-back.ts';
import { measureScripted } from './scripted.ts';
import { soak } from './soak.ts';
import { measureReplayTime, measureThinking } from './thinking.ts';
import { UsageError } from './usage-error.ts';
import { measureVersus } from './versus.ts';

/** A part that gives false has missed a target. */
const MEASUREMENTS: Record<string, (count?: number) => unknown> = {
  random: (battles = 1000) => soak(battles),
  odd: (battles = 1000) => soak(battles, oddTeams),
  time(battles = 2) {
    measureThinking('hard', battles);
    measureThinking('expert', battles);
  },
  'team-test': (battles = 200) => measureTeamTest(battles),
  endgames: (days = 20) => measureEndgames(days),
  chances: (battles = 1000) => measureChances(battles),
  costs: (seeds = 20) => measureCosts(seeds),
  'read-back': (battles = 5) => measureReadBack(battles),
  scripted: (battles = 60) => measureScripted(battles),
  levels: (battles) => measureLevels(HARD_SERIES, battles),
  expert: (battles) => measureLevels(EXPERT_SERIES, battles),
};
const PARTS: typeof MEASUREMENTS = { ...MEASUREMENTS, fit };

/** These read a folder: of Showdown replays or, for `versus`, a checkout of another commit. */
const ON_FOLDERS: Record<string, (folder: string, more?: string) => unknown> = {
  usage: writeUsage,
  expected: checkExpected,
  replays: (folder) => measureChart(folder, true),
  'settled-replays': (folder) => measureChart(folder, false),
  'replay-time': (folder, count) => measureReplayTime(folder, countIn(count) ?? 4),
  guesses: async (folder, checkout) => measureGuesses(folder, checkout ? await loadCheckout(checkout) : undefined),
  versus: async (checkout, battles) => measureVersus(await loadCheckout(checkout), countIn(battles) ?? 200),
};

const usage = (): UsageError =>
  new UsageError(
    `Usage: npm run strength -- [${Object.keys(PARTS).join(' | ')}] [count]
   or: npm run strength -- usage | expected | replays | settled-replays folder
   or: npm run strength -- replay-time folder [count]
   or: npm run strength -- guesses folder [checkout]
   or: npm run strength -- versus checkout [count]`,
  );

function countIn(argument?: string): number | undefined {
  if (argument && !/^[1-9]\d*$/.test(argument)) throw usage();
  return argument ? Number(argument) : undefined;
}

function run(part: string, first?: string, second?: string): unknown {
  if (Object.hasOwn(ON_FOLDERS, part) && first) return ON_FOLDERS[part](first, second);
  if (!Object.hasOwn(PARTS, part)) throw usage();
  return PARTS[part](countIn(first));
}

const [part, ...rest] = process.argv.slice(2);
console.log(`Results are kept in ${LEDGER}. Delete it to measure afresh.`);
try {
  for (const name of part ? [part] : Object.keys(MEASUREMENTS)) {
    if ((await run(name, ...rest)) === false) process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
