// Measures the expedition with everything unlocked: `npm run expeditions -- [runs] [--only part] [--seeds set]`.
// `runs` is the least number behind a figure. The manual reports set 11, so tune on a lower one.
import { parseArgs } from 'node:util';
import { seededDice } from '../../engine/core/dice.ts';
import { mean, sumBy } from '../../engine/core/numbers.ts';
import { PLAYERS, type Player } from '../../engine/expedition/computer/players.ts';
import { ENEMY_IDS } from '../../engine/expedition/content/enemies.ts';
import { FEAT_IDS } from '../../engine/expedition/content/feats.ts';
import { REGIONS } from '../../engine/expedition/content/regions.ts';
import { drawMap } from '../../engine/expedition/road/map.ts';
import { FIGHT_KINDS } from '../../engine/expedition/road/model.ts';
import { newSeed } from '../../engine/expedition/road/seed.ts';
import { CLASSES } from '../../engine/party/tables.ts';
import { percent } from '../strength/figures.ts';
import { HABITS } from './habits.ts';
import { CLEARLY_BETTER, playRun, type Played } from './runs.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '11' }, only: { type: 'string', multiple: true } },
});

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(what: string, text: string, most: number): number {
  const number = Number(text);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  return fail(`${what} must be a whole number from 1 to ${most}, not ${text}.`);
}

const least = wholeNumber('The number of runs', positionals[0] ?? '200', 100_000);
const seeds = wholeNumber('The set of seeds', flags.seeds, 50);
/** No two sets, and no two tiers, share a seed. */
const seedOf = (tier: number, run: number): number => (seeds * 20 + tier) * 1_000_000 + run;
/** `simple` is quick, and its habits differ by little, so it plays this many times as often. */
const MORE_FOR_SIMPLE = 8;

const winRate = (runs: Played[]): number => mean(runs.map(({ won }) => Number(won)));

/** A mean with its 95% interval. */
function estimate(values: number[]): string {
  const centre = mean(values);
  const margin = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  return `${percent(centre)} ± ${percent(margin)} of ${values.length}`;
}

/** The share of rounds. Those of one run are alike, so the interval counts runs. */
function shareOfRounds(runs: boolean[][]): string {
  const rounds = runs.flat();
  const share = mean(rounds.map(Number));
  const variance = sumBy(runs, (run) => (sumBy(run, Number) - share * run.length) ** 2) / rounds.length ** 2;
  return `${percent(share)} ± ${percent(1.96 * Math.sqrt(variance))} of ${rounds.length}`;
}

function measure(name: string, player: Player, tier: number, count: number): Played[] {
  const start = process.cpuUsage();
  const runs = Array.from({ length: count }, (_, run) => playRun(player, tier, seedOf(tier, run)));
  const cpu = (process.cpuUsage(start).user / 1000 / runs.length).toFixed(0);
  console.log(`Tier ${tier} won by ${name}: ${estimate(runs.map(({ won }) => Number(won)))} (${cpu} ms of CPU a run)`);
  return runs;
}

const span = (values: number[]): string =>
  values.length > 0 ? `${Math.min(...values)}–${Math.max(...values)}, ${mean(values).toFixed(1)} on average` : 'none';

function reportShape(runs: Played[]): void {
  const whole = runs.filter(({ won }) => won);
  const rounds = sumBy(runs, (run) => run.rounds) / sumBy(runs, (run) => run.fights);
  console.log(`  Fights in a whole run: ${span(whole.map((run) => run.fights))}, of ${rounds.toFixed(1)} rounds`);
  console.log(`  Kinds of enemy that it meets, of ${ENEMY_IDS.length}: ${span(whole.map((run) => run.met))}`);
  const tolls = runs.flatMap((run) => run.tolls);
  const costs = FIGHT_KINDS.map(
    (kind) => `${kind} ${mean(tolls.filter((toll) => toll.kind === kind).map(({ lost }) => lost)).toFixed(1)}`,
  );
  console.log(`  Health lost: ${costs.join(', ')}`);
}

function reportLeads(runs: Played[]): void {
  const share = (among: Played['leads'][]): string =>
    shareOfRounds(among.map((run) => run.map(({ lead }) => lead >= CLEARLY_BETTER)));
  const leads = runs.map((run) => run.leads);
  console.log(`  Rounds at least ${CLEARLY_BETTER} health better than simple's: ${share(leads)}`);
  console.log(`  The same against bosses: ${share(leads.map((run) => run.filter(({ isBoss }) => isBoss)))}`);
  console.log(`  Rounds in which an untrained Twist is used: ${shareOfRounds(runs.map((run) => run.twists))}`);
  console.log(`  Potions on entering the last region: ${span(runs.flatMap((run) => run.potionsLeft ?? []))}`);
}

function reportPicks(runs: Played[]): void {
  const picks = runs.flatMap((run) => run.picks);
  const shares = [...new Set(picks.map(({ upgrade }) => upgrade))].map((upgrade) => {
    const offered = picks.filter((pick) => pick.upgrade === upgrade);
    return { upgrade, offered: offered.length, share: mean(offered.map(({ taken }) => Number(taken))) };
  });
  console.log(`Share of the expert's picks when offered, over ${runs.length} runs`);
  for (const { upgrade, offered, share } of shares.sort((a, b) => a.share - b.share))
    console.log(`  ${upgrade.padEnd(18)} ${percent(share)} of ${offered}`);
}

/** Lines are alike if they hold the same enemies, in any order. */
function reportSharedLines(): void {
  const dice = seededDice(seeds);
  const linesOf = (region: number): string[] =>
    drawMap(newSeed(dice, FEAT_IDS), region)
      .flat()
      .flatMap(({ enemies }) => (enemies.length > 0 ? [enemies.toSorted().join()] : []));
  REGIONS.forEach(({ name }, region) => {
    const shares = Array.from({ length: least * MORE_FOR_SIMPLE }, () => {
      const others = linesOf(region);
      return mean(linesOf(region).map((line) => Number(others.includes(line))));
    });
    console.log(`Lines that two maps of ${name} share: ${estimate(shares)} pairs`);
    console.log(`  Pairs that share over a quarter: ${estimate(shares.map((share) => Number(share > 0.25)))}`);
  });
}

/** Each habit plays the parties and roads that `simple` played. */
function reportHabits(): void {
  const enough = least * MORE_FOR_SIMPLE;
  const simple = measure('simple', PLAYERS.simple, 1, enough);
  reportShape(simple);
  for (const [habit, player] of Object.entries(HABITS)) {
    const runs = measure(`simple, which always ${habit}`, player, 1, enough);
    console.log(`  Over simple: ${estimate(runs.map(({ won }, index) => Number(won) - Number(simple[index].won)))}`);
  }
}

const split = (runs: Played[], kind: string): Played[][] =>
  [true, false].map((wanted) => runs.filter(({ classes }) => classes.includes(kind) === wanted));

function reportClasses(runs: Played[]): void {
  for (const kind of CLASSES) {
    const [present, absent] = split(runs, kind).map((among) => `${percent(winRate(among))} of ${among.length}`);
    console.log(`  ${kind.padEnd(10)} with: ${present}; without: ${absent}`);
  }
}

function reportExpert(tier: number): Played[] {
  const runs = measure('expert', PLAYERS.expert, tier, least);
  reportShape(runs);
  reportLeads(runs);
  reportClasses(runs);
  return runs;
}

const PARTS: Record<string, () => unknown> = {
  maps: reportSharedLines,
  random: () => measure('random', PLAYERS.random, 1, least),
  expert: () => reportPicks([10, 5, 1].flatMap(reportExpert)),
  habits: reportHabits,
  classes: () => reportExpert(3),
};

const names = Object.keys(PARTS);
const chosen = flags.only ?? names;
for (const name of chosen) if (!names.includes(name)) fail(`The parts are ${names.join(', ')}, not ${name}.`);
for (const name of chosen) PARTS[name]();
