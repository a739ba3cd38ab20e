import { z } from 'zod';
import { seededDice, type Dice } from '../../core/dice.ts';
import { requireInteger, requireValid } from '../../core/validate.ts';
import { wilson } from '../../core/wilson.ts';
import { expandFoes, freshFoes } from '../battle/foes.ts';
import type { BattleState } from '../battle/model.ts';
import { characterSchema, type Character } from '../character.ts';
import { monsterSchema, type Monster } from '../monsters/model.ts';
import { ENEMY_KINDS, ORIGINAL_MONSTERS, type EnemyKind } from '../monsters/shipped.ts';
import { LIMITS } from '../tables.ts';
import { noRuns, simulate, type Scene, type Totals } from './simulate.ts';
import { foeTable, partyTable } from './tables.ts';

export interface Forecast {
  winRate: number;
  /** The share of battles that neither side has won by the last round. */
  drawRate: number;
  /** By character: the share of battles that they end passed out. */
  fallRates: number[];
  meanRounds: number;
  /** The mean share of the party's full health that is left at the end, before any recovery. */
  healthLeft: number;
  runs: number;
  /** The true chance is within this of `winRate`, at least 19 times in 20. */
  margin: number;
}

/** The longer side of the Wilson interval, which stays honest at rates of 0 and 1. */
function marginOf(wins: number, runs: number): number {
  return Math.max(...wilson(wins, runs).map((bound) => Math.abs(bound - wins / runs)));
}

export function forecastOf({ runs, wins, draws, rounds, health, falls }: Totals): Forecast {
  return {
    winRate: wins / runs,
    drawRate: draws / runs,
    fallRates: Array.from(falls, (count) => count / runs),
    meanRounds: rounds / runs,
    healthLeft: health / runs,
    runs,
    margin: marginOf(wins, runs),
  };
}

/** Plays `runs` battles, or fewer if they are so large that `attacks` have been made first. */
export function forecastScene(scene: Scene, dice: Dice, runs: number, attacks = Infinity): Forecast {
  const totals = noRuns(scene);
  simulate(scene, dice, totals, { runs, attacks });
  return forecastOf(totals);
}

/** How a battle would end if it went on automatically from here. The same position gives the same figures. */
export function forecastFrom({ heroes, foes, monsters, turn, foeTurn, round, lastRound }: BattleState): Forecast {
  const isHalfWay = turn !== null || foeTurn !== null;
  const scene = {
    party: partyTable(heroes.map(({ now }) => now)),
    foes: foeTable(foes, monsters),
    turn,
    foesDone: expandFoes(foes).filter(({ hp }, place) => hp > 0 && place < (foeTurn ?? 0)).length,
    roundsLeft: lastRound === null ? undefined : lastRound - round + Number(isHalfWay),
  };
  return forecastScene(scene, seededDice(1), 4000, 600_000);
}

/** The party's chance from here, with a draw counting half. */
export function chanceFrom(state: BattleState): number {
  const { winRate, drawRate } = forecastFrom(state);
  return state.fled ? 0 : winRate + drawRate / 2;
}

const byName = (enemy: unknown): unknown =>
  ENEMY_KINDS.includes(enemy as EnemyKind) ? ORIGINAL_MONSTERS[enemy as EnemyKind] : enemy;
const partyArgument = z.array(characterSchema).min(1).max(LIMITS.party);
const enemiesArgument = z.array(z.preprocess(byName, monsterSchema)).min(1).max(LIMITS.enemies);

/** Plays `runs` automatic battles. */
export function forecastEncounter(options: {
  party: Character[];
  enemies: (EnemyKind | Monster)[];
  runs: number;
  seed: number;
}): Forecast {
  const party = requireValid('party', partyArgument, options.party);
  const enemies = requireValid('enemies', enemiesArgument, options.enemies);
  requireInteger('runs', options.runs, 1, Number.MAX_SAFE_INTEGER);
  const monsters = Object.fromEntries(enemies.entries());
  const line = Object.keys(monsters).map((kind) => ({ kind, count: 1 }));
  const foes = foeTable(freshFoes(line, monsters), monsters);
  return forecastScene({ party: partyTable(party), foes, turn: null }, seededDice(options.seed), options.runs);
}
