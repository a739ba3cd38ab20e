// Finds encounters of a wanted difficulty, by forecasting candidates.
import type { Dice } from '../../core/dice.ts';
import type { Progress } from '../../core/task.ts';
import { countFoes, freshFoes } from '../battle/foes.ts';
import type { Encounter, FoeRun } from '../battle/model.ts';
import type { Combatant } from '../character.ts';
import { meanDamage } from '../monsters/damage.ts';
import type { Monster, Monsters } from '../monsters/model.ts';
import { LIMITS } from '../tables.ts';
import { AIMS, difficultyOf, FLOORS, type Aim, type Difficulty } from './difficulty.ts';
import { forecastScene, type Forecast } from './forecast.ts';
import { foeTable, partyTable } from './tables.ts';

const ATTACKS_PER_RUN = 500;
const ATTEMPTS = 12;
/** A suggestion mixes no more kinds than this. */
const MOST_KINDS = 3;
/** A party that can take more than this of a kind meets a stronger one first, which keeps the line short. */
const CROWD = 10;

/** Forecasts any line against one party. Huge battles get fewer runs, and vary little. */
export function forecaster(
  party: Combatant[],
  monsters: Monsters,
  dice: Dice,
  runs: number,
): (line: FoeRun[]) => Forecast {
  const table = partyTable(party);
  return (line) =>
    forecastScene({ party: table, foes: foeTable(line, monsters), turn: null }, dice, runs, runs * ATTACKS_PER_RUN);
}

/** The largest number from 0 to `most` that fits, taking it that 0 does. */
export function largestFit(most: number, fits: (amount: number) => boolean): number {
  let low = 0;
  let high = 1;
  for (; high <= most && fits(high); high *= 2) low = high;
  high = Math.min(high, most + 1);
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** In proportion to the harm that a monster does before it falls. */
function threatOf(monster: Monster): number {
  const { hp, miss, attacks = 1 } = monster;
  return (hp + 5) * meanDamage(monster) * attacks * (100 - miss);
}

/** A few of `kinds`, strongest first. The last makes the fine adjustment, so it comes from the weaker half. */
function drawKinds(kinds: string[], dice: Dice): string[] {
  const draw = (from: number): number => from + Math.floor(dice.fraction() * (kinds.length - from));
  const places = [...Array.from({ length: MOST_KINDS - 1 }, () => draw(0)), draw(kinds.length >> 1)];
  return kinds.filter((_kind, place) => places.includes(place));
}

/** Gives each kind in turn a part of the room that is left, and the last all of it. */
function fillLine(kinds: string[], dice: Dice, fits: (line: Encounter) => boolean): Encounter {
  const line: Encounter = [];
  const room = (kind: string): number =>
    largestFit(LIMITS.enemies - countFoes(line), (count) => fits([...line, { kind, count }]));
  for (const [place, kind] of kinds.entries()) {
    const next = kinds.at(place + 1);
    const share = next === undefined || room(next) > CROWD ? 1 : dice.fraction();
    line.push({ kind, count: Math.round(room(kind) * share) });
  }
  return line;
}

/** How a kind of monster measures up to a party. */
export interface Challenge {
  /** Of one alone. */
  difficulty: Difficulty;
  winRate: number;
  /** How many at once are still a fair fight or better. */
  fairCount: number;
}

export function challengeOf(kind: string, monsters: Monsters, forecast: (line: FoeRun[]) => Forecast): Challenge {
  const chance = (count: number): number => forecast(freshFoes([{ kind, count }], monsters)).winRate;
  const winRate = chance(1);
  const fairCount =
    winRate < FLOORS.fair ? 0 : largestFit(LIMITS.enemies, (count) => count === 1 || chance(count) >= FLOORS.fair);
  return { difficulty: difficultyOf(winRate), winRate, fairCount };
}

export interface Suggestion {
  enemies: Encounter;
  /** Not the one asked for when no encounter of these monsters is that for this party. */
  difficulty: Difficulty;
}

export function suggestEncounter(
  { party, monsters, aim }: { party: Combatant[]; monsters: Monsters; aim: Aim },
  dice: Dice,
  progress: Progress,
): Suggestion {
  const rough = forecaster(party, monsters, dice, 1500);
  const fine = forecaster(party, monsters, dice, 10_000);
  let attempt = 0;
  const fits = (line: Encounter): boolean => {
    progress(attempt / ATTEMPTS);
    return rough(freshFoes(line, monsters)).winRate >= AIMS[aim];
  };
  const ranked = Object.keys(monsters).sort((a, b) => threatOf(monsters[b]) - threatOf(monsters[a]));
  // Of those that are too strong even alone, only the weakest can be the nearest.
  const tooStrong = ranked.findLastIndex((kind) => !fits([{ kind, count: 1 }]));
  const usable = ranked.slice(tooStrong + 1);

  let best = { enemies: [] as Encounter, winRate: Infinity };
  const error = (winRate: number): number => Math.abs(winRate - AIMS[aim]) + (difficultyOf(winRate) === aim ? 0 : 1);
  const consider = (groups: Encounter): void => {
    const line = groups.filter(({ count }) => count > 0);
    if (line.length === 0 || countFoes(line) > LIMITS.enemies) return;
    for (const enemies of line.length > 1 ? [line, line.toReversed()] : [line]) {
      const { winRate } = fine(freshFoes(enemies, monsters));
      if (error(winRate) < error(best.winRate)) best = { enemies, winRate };
    }
  };
  for (; usable.length > 0 && attempt < ATTEMPTS && error(best.winRate) > 0.04; attempt++) {
    const line = fillLine(drawKinds(usable, dice), dice, fits);
    const last = line[line.length - 1];
    consider(line);
    // One more falls on the other side of the aim, and may be nearer to it.
    consider(line.with(-1, { ...last, count: last.count + 1 }));
  }
  if (error(best.winRate) > 0.04) consider([{ kind: ranked[Math.max(0, tooStrong)], count: 1 }]);
  return { enemies: best.enemies, difficulty: difficultyOf(best.winRate) };
}
