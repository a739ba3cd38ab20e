import { z } from 'zod';
import { seededDice, type Dice } from '../../core/dice.ts';
import { requireInteger, requireValid } from '../../core/validate.ts';
import { wilson } from '../../core/wilson.ts';
import { freshFoes } from '../battle/foes.ts';
import type { BattleState } from '../battle/model.ts';
import { characterSchema, type Character } from '../character.ts';
import { ENEMY_KINDS, LIMITS, type EnemyKind } from '../tables.ts';
import { noRuns, simulate, type Scene, type Totals } from './simulate.ts';
import { foeTable, partyTable } from './tables.ts';

export interface Forecast {
  winRate: number;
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

export function forecastOf({ runs, wins, rounds, health, falls }: Totals): Forecast {
  return {
    winRate: wins / runs,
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

/** The chance of victory if a battle went on automatically from here. The same position gives the same figure. */
export function chanceFrom({ heroes, foes, turn }: Pick<BattleState, 'heroes' | 'foes' | 'turn'>): number {
  const scene = { party: partyTable(heroes.map(({ now }) => now)), foes: foeTable(foes), turn };
  return forecastScene(scene, seededDice(1), 4000, 600_000).winRate;
}

const partyArgument = z.array(characterSchema).min(1).max(LIMITS.party);
const enemiesArgument = z.array(z.enum(ENEMY_KINDS)).min(1).max(LIMITS.enemies);

/** Plays `runs` automatic battles. */
export function forecastEncounter(options: {
  party: Character[];
  enemies: EnemyKind[];
  runs: number;
  seed: number;
}): Forecast {
  const party = requireValid('party', partyArgument, options.party);
  const enemies = requireValid('enemies', enemiesArgument, options.enemies);
  requireInteger('runs', options.runs, 1, Number.MAX_SAFE_INTEGER);
  const foes = foeTable(freshFoes(enemies.map((kind) => ({ kind, count: 1 }))));
  return forecastScene({ party: partyTable(party), foes, turn: null }, seededDice(options.seed), options.runs);
}
