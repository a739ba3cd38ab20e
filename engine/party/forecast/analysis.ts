import { z } from 'zod';
import { seededDice } from '../../core/dice.ts';
import type { Analysis } from '../../core/game.ts';
import type { Progress } from '../../core/task.ts';
import { freshFoes } from '../battle/foes.ts';
import { encounterSchema, type Encounter } from '../battle/model.ts';
import { combatantSchema, type Combatant } from '../character.ts';
import { LIMITS } from '../tables.ts';
import type { PartyTypes, RatedForecast } from '../types.ts';
import { AIMS, difficultyOf, type Aim } from './difficulty.ts';
import { chanceFrom, forecastOf } from './forecast.ts';
import { noRuns, simulate } from './simulate.ts';
import { suggestEncounter } from './sizing.ts';
import { foeTable, partyTable } from './tables.ts';

const RUNS = 400_000;
const MOST_ATTACKS = 200_000_000;
/** The work between two reports, which is also how soon a cancellation is noticed. */
const BATCH_ATTACKS = 500_000;

function sharpeningForecast(party: Combatant[], enemies: Encounter, progress: Progress<RatedForecast>): RatedForecast {
  const scene = { party: partyTable(party), foes: foeTable(freshFoes(enemies)), turn: null };
  const [dice, totals] = [seededDice(1), noRuns(scene)];
  for (;;) {
    simulate(scene, dice, totals, { runs: RUNS, attacks: totals.attacks + BATCH_ATTACKS });
    const forecast = { ...forecastOf(totals), difficulty: difficultyOf(totals.wins / totals.runs) };
    const share = Math.max(totals.runs / RUNS, totals.attacks / MOST_ATTACKS);
    if (share >= 1) return forecast;
    progress(share, forecast);
  }
}

const party = z.array(combatantSchema).min(1).max(LIMITS.party);

export const analysis: Analysis<PartyTypes> = {
  jobs: {
    forecast: {
      input: z.strictObject({ party, enemies: encounterSchema }),
      run: ({ party, enemies }, progress) => sharpeningForecast(party, enemies, progress),
    },
    suggest: {
      input: z.strictObject({ party, aim: z.enum(Object.keys(AIMS) as Aim[]), seed: z.int() }),
      run: ({ party, aim, seed }, progress) => suggestEncounter(party, aim, seededDice(seed), progress),
    },
  },
  judge: () => ({ exact: false, grades: false, chance: chanceFrom }),
};
