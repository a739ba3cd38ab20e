// Measures the expedition with everything unlocked. The argument is the least number of runs behind a figure.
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
import { HABITS } from './habits.ts';
import { CLEARLY_BETTER, playRun, type Played } from './runs.ts';

const least = Number(process.argv[2] ?? 300);
if (!Number.isInteger(least) || least < 1) {
  console.error(`The number of runs must be a whole number from 1, not ${process.argv[2]}.`);
  process.exit(2);
}
/** `simple` is quick, and its habits differ by little, so it plays this many times as often. */
const MORE_FOR_SIMPLE = 8;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const winRate = (runs: Played[]): number => mean(runs.map(({ won }) => Number(won)));

/** A mean with its 95% interval. */
function estimate(values: number[]): string {
  const centre = mean(values);
  const margin = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  return `${percent(centre)} ± ${percent(margin)} of ${values.length}`;
}

function measure(name: string, player: Player, tier: number, count: number): Played[] {
  const start = process.cpuUsage();
  const runs = Array.from({ length: count }, (_, run) => playRun(player, tier, tier * 1_000_000 + run));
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
  const leads = runs.flatMap((run) => run.leads);
  const share = (among: typeof leads): string => estimate(among.map(({ lead }) => Number(lead >= CLEARLY_BETTER)));
  console.log(`  Rounds at least ${CLEARLY_BETTER} health better than simple's: ${share(leads)}`);
  console.log(`  The same against bosses: ${share(leads.filter(({ isBoss }) => isBoss))}`);
  console.log(
    `  Rounds in which an untrained Twist is used: ${estimate(runs.flatMap((run) => run.twists).map(Number))}`,
  );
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
  const dice = seededDice(1);
  const linesOf = (region: number): string[] =>
    drawMap(newSeed(dice, FEAT_IDS), region)
      .flat()
      .flatMap(({ enemies }) => (enemies.length > 0 ? [enemies.toSorted().join()] : []));
  REGIONS.forEach(({ name }, region) => {
    const shares = Array.from({ length: least }, () => {
      const others = linesOf(region);
      return mean(linesOf(region).map((line) => Number(others.includes(line))));
    });
    console.log(
      `Lines that two maps of ${name} share: ${estimate(shares)} pairs; at most ${percent(Math.max(...shares))}`,
    );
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

reportSharedLines();
measure('random', PLAYERS.random, 1, least);
reportPicks([10, 5, 1].flatMap(reportExpert));
reportHabits();
reportExpert(3);
