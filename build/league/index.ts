// npm run league [-- part [runs]]: measures the League with its computer players. Far too slow for CI.
import { hash } from 'node:crypto';
import { mean, sum } from '../../engine/core/numbers.ts';
import { wilson } from '../../engine/core/wilson.ts';
import { playLeague, type LeagueRun } from '../../engine/league/api.ts';
import { playRun, winsQuickly } from '../../engine/league/computer/play.ts';
import { PLAYERS } from '../../engine/league/computer/players.ts';
import { COUNTRY_AFTER } from '../../engine/league/content/offers.ts';
import { ROAD, ROADS } from '../../engine/league/content/road.ts';
import { opponentsOf } from '../../engine/league/members.ts';
import { STARTERS, type Mode, type Run, type Starter } from '../../engine/league/model.ts';
import { opponentLevel } from '../../engine/league/progress.ts';
import { meanOver, percent } from '../strength/figures.ts';
import { LEDGER, remembered } from '../strength/ledger.ts';
import { winsReally } from './real.ts';

type PlayerName = keyof typeof PLAYERS;

/** For each real battle. */
const QUICK_BATTLES = 5;

const opponents = STARTERS.map((starter) => ROAD.map((_, stop) => opponentsOf({ mode: 'story', starter, stop })));
const levels = Object.values(ROADS).map((road) => road.map(({ level }) => level));
/** New levels, teams or offers are measured afresh. */
const content = hash('sha256', JSON.stringify([levels, opponents, COUNTRY_AFTER])).slice(0, 8);

/** Lower seeds, and those from a million, were used in tuning. */
const seedsFor = (count: number): number[] => Array.from({ length: count }, (_, index) => 5001 + index);

const starterFor = (seed: number): Starter => STARTERS[seed % STARTERS.length];

function rate(successes: boolean[]): string {
  const wins = successes.filter(Boolean).length;
  const interval = wilson(wins, successes.length).map((share) => percent(Math.abs(share), 0));
  return `${wins} of ${successes.length}, ${percent(wins / successes.length, 0)} (${interval.join(' to ')})`;
}

async function measure(player: PlayerName, mode: Mode, count: number): Promise<LeagueRun[]> {
  const seeds = seedsFor(count);
  const runs: LeagueRun[] = [];
  for (const seed of seeds) {
    const play = (): Promise<LeagueRun> => playLeague({ starter: starterFor(seed), mode, seed, player });
    runs.push(await remembered(`league ${content} ${player} ${mode} ${seed}`, play));
  }
  console.log(`${player} becomes champion in ${mode}: ${rate(runs.map(({ champion }) => champion))}`);
  for (const starter of STARTERS) {
    const own = runs.filter((_, index) => starterFor(seeds[index]) === starter);
    console.log(`  with ${starter}: ${rate(own.map(({ champion }) => champion))}`);
  }
  return runs;
}

function reportFirstTries(runs: LeagueRun[]): void {
  const firsts = runs.map(({ champion, battles }) =>
    battles.map(({ tries }, stop) => tries === 1 && (champion || stop < battles.length - 1)),
  );
  const all = meanOver(firsts.map((run) => ({ sum: run.filter(Boolean).length, count: run.length })));
  console.log(`  Won at the first try: ${percent(all.mean)} ± ${percent(all.margin)} of ${all.count} battles`);
  ROAD.forEach(({ opponent, place }, stop) => {
    const fought = firsts.flatMap((run) => run.slice(stop, stop + 1));
    if (fought.length > 0) console.log(`    ${opponent}, ${place}: ${rate(fought)}`);
  });
}

/** Every battle against `level` in runs that go on whatever happens, played both ways. */
async function compare(player: PlayerName, mode: Mode, level: string, count: number): Promise<void> {
  const battles: Run[] = [];
  for (const seed of seedsFor(count)) {
    playRun({ starter: starterFor(seed), mode, seed }, PLAYERS[player], (run) => {
      if (opponentLevel(run) === level) battles.push(run);
      return true;
    });
  }
  const real: boolean[] = [];
  const quick: number[] = [];
  for (const [index, run] of battles.entries()) {
    real.push(
      await remembered(`league ${content} real ${player} ${index}`, () => winsReally(run, PLAYERS[player], index)),
    );
    const seeds = Array.from({ length: QUICK_BATTLES }, (_, again) => index * QUICK_BATTLES + again);
    quick.push(sum(seeds.map((seed) => Number(winsQuickly(run, PLAYERS[player], seed)))) / QUICK_BATTLES);
  }
  console.log(`${player} against the real ${level}: ${rate(real)}; against its stand-in: ${percent(mean(quick), 0)}`);
}

const PARTS: Record<string, (runs?: number) => Promise<unknown>> = {
  'story-hurried': async (runs = 90) => reportFirstTries(await measure('hurried', 'story', runs)),
  'ironman-hurried': (runs = 300) => measure('hurried', 'ironman', runs),
  'ironman-careful': async (runs = 360) => reportFirstTries(await measure('careful', 'ironman', runs)),
  'story-careful': (runs = 24) => measure('careful', 'story', runs),
  'real-hard': (runs = 6) => compare('hurried', 'story', 'hard', runs),
  'real-expert': (runs = 4) => compare('careful', 'ironman', 'expert', runs),
};

const [part, runs] = process.argv.slice(2);
if ((part && !Object.hasOwn(PARTS, part)) || (runs && !/^[1-9]\d*$/.test(runs))) {
  console.error(`Usage: npm run league -- [${Object.keys(PARTS).join(' | ')}] [runs]`);
  process.exit(2);
}
console.log(`Results are kept in ${LEDGER}. After a change to the players, delete it.`);
for (const name of part ? [part] : Object.keys(PARTS)) await PARTS[name](runs ? Number(runs) : undefined);
