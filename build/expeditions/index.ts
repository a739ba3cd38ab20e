// Measures the expedition through `playExpedition`. The argument is the least number of runs behind a figure.
import { mean, sumBy } from '../../engine/core/numbers.ts';
import { CLASSES } from '../../engine/party/tables.ts';
import { fitChances } from './fit.ts';
import { CLEARLY_BETTER, playRun, type Played } from './runs.ts';

const least = Number(process.argv[2] ?? 300);
if (!Number.isInteger(least) || least < 1) {
  console.error(`The number of runs must be a whole number from 1, not ${process.argv[2]}.`);
  process.exit(2);
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const winRate = (runs: Played[]): number => mean(runs.map(({ won }) => Number(won)));

function measure(
  player: Played['player'],
  tier: number,
  isEnough = (runs: Played[]) => runs.length >= least,
): Played[] {
  const runs: Played[] = [];
  const start = process.cpuUsage();
  while (!isEnough(runs)) runs.push(playRun(player, tier, tier * 1_000_000 + runs.length));
  const rate = winRate(runs);
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / runs.length);
  const cpu = (process.cpuUsage(start).user / 1000 / runs.length).toFixed(0);
  console.log(
    `Tier ${tier} won by ${player}: ${percent(rate)} ± ${percent(margin)} of ${runs.length} (${cpu} ms of CPU a run)`,
  );
  return runs;
}

function reportShape(runs: Played[]): void {
  const fights = runs.filter(({ won }) => won).map((run) => run.fights);
  const rounds = sumBy(runs, (run) => run.rounds) / sumBy(runs, (run) => run.fights);
  console.log(
    `  A whole run: ${Math.min(...fights)}–${Math.max(...fights)} fights, ${mean(fights).toFixed(1)} on average, of ${rounds.toFixed(1)} rounds`,
  );
}

function reportLeads(runs: Played[]): void {
  const leads = runs.flatMap((run) => run.leads);
  const share = leads.filter((lead) => lead >= CLEARLY_BETTER).length / leads.length;
  console.log(`  Rounds at least ${CLEARLY_BETTER} health better than simple's: ${percent(share)} of ${leads.length}`);
}

function reportPicks(runs: Played[]): void {
  const picks = runs.flatMap((run) => run.picks);
  const shares = [...new Set(picks.map(({ upgrade }) => upgrade))].map((upgrade) => {
    const offered = picks.filter((pick) => pick.upgrade === upgrade);
    return { upgrade, offered: offered.length, share: mean(offered.map(({ taken }) => Number(taken))) };
  });
  console.log(`Share of the expert's picks when offered, over ${runs.length} runs`);
  for (const { upgrade, offered, share } of shares.sort((a, b) => a.share - b.share))
    console.log(`  ${upgrade.padEnd(16)} ${percent(share)} of ${offered}`);
}

const split = (runs: Played[], kind: string): Played[][] =>
  [true, false].map((wanted) => runs.filter(({ classes }) => classes.includes(kind) === wanted));

measure('random', 1);
reportShape(measure('simple', 1));
const fifth = measure('expert', 5);
reportShape(fifth);
const first = measure('expert', 1);
reportShape(first);
reportLeads(first);
reportPicks([...first, ...fifth]);
const third = measure('expert', 3, (runs) =>
  CLASSES.every((kind) => split(runs, kind).every(({ length }) => length >= least)),
);
for (const kind of CLASSES) {
  const [present, absent] = split(third, kind).map((runs) => `${percent(winRate(runs))} of ${runs.length}`);
  console.log(`  ${kind.padEnd(10)} with: ${present}; without: ${absent}`);
}
console.log(
  `Weights for review/chance.ts: ${fitChances([...first, ...third, ...fifth])
    .map((weight) => weight.toPrecision(3))
    .join(', ')}`,
);
