import { z } from 'zod';
import { seededDice } from '../../core/dice.ts';
import type { Analysis } from '../../core/game.ts';
import type { Progress } from '../../core/task.ts';
import { freshFoes } from '../battle/foes.ts';
import { encounterSchema, type Encounter } from '../battle/model.ts';
import { combatantSchema, type Combatant } from '../character.ts';
import { knowsAll, monstersSchema as monsters, type Monsters } from '../monsters/model.ts';
import { LIMITS } from '../tables.ts';
import type { PartyTypes, RatedForecast } from '../types.ts';
import { AIMS, difficultyOf, type Aim } from './difficulty.ts';
import { forecastOf, type Forecast } from './forecast.ts';
import { reviewBattle } from './review.ts';
import { noRuns, simulate } from './simulate.ts';
import { challengeOf, forecaster, suggestEncounter, type Challenge } from './sizing.ts';
import { foeTable, partyTable } from './tables.ts';

const RUNS = 400_000;
const RUNS_FOR_A_LIST = 40_000;
const RUNS_FOR_A_MONSTER = 2000;
const MOST_ATTACKS = 200_000_000;
/** The work between two reports, which is also how soon a cancellation is noticed. */
const BATCH_ATTACKS = 500_000;

const rated = (forecast: Forecast): RatedForecast => ({ ...forecast, difficulty: difficultyOf(forecast.winRate) });

function sharpeningForecast(
  { party, enemies, monsters }: { party: Combatant[]; enemies: Encounter; monsters: Monsters },
  progress: Progress<RatedForecast>,
): RatedForecast {
  const scene = { party: partyTable(party), foes: foeTable(freshFoes(enemies, monsters), monsters), turn: null };
  const dice = seededDice(1);
  const totals = noRuns(scene);
  for (;;) {
    simulate(scene, dice, totals, { runs: RUNS, attacks: totals.attacks + BATCH_ATTACKS });
    const forecast = rated(forecastOf(totals));
    const share = Math.max(totals.runs / RUNS, totals.attacks / MOST_ATTACKS);
    if (share >= 1) return forecast;
    progress(share, forecast);
  }
}

const party = z.array(combatantSchema).min(1).max(LIMITS.party);

export const analysis: Analysis<PartyTypes> = {
  jobs: {
    forecast: {
      input: z
        .strictObject({ party, enemies: encounterSchema, monsters })
        .refine((input) => knowsAll(input.monsters, input.enemies)),
      run: sharpeningForecast,
    },
    rate: {
      input: z
        .strictObject({ party, encounters: z.array(encounterSchema), monsters })
        .refine((input) => knowsAll(input.monsters, input.encounters.flat())),
      run({ party, encounters, monsters }, progress) {
        const forecast = forecaster(party, monsters, seededDice(1), RUNS_FOR_A_LIST);
        const ratings: RatedForecast[] = [];
        for (const enemies of encounters) {
          ratings.push(rated(forecast(freshFoes(enemies, monsters))));
          progress(ratings.length / encounters.length, [...ratings]);
        }
        return ratings;
      },
    },
    challenges: {
      input: z.strictObject({ party, monsters }),
      run({ party, monsters }, progress) {
        const forecast = forecaster(party, monsters, seededDice(1), RUNS_FOR_A_MONSTER);
        const kinds = Object.keys(monsters);
        const challenges: Record<string, Challenge> = {};
        for (const [done, kind] of kinds.entries()) {
          progress(done / kinds.length);
          challenges[kind] = challengeOf(kind, monsters, forecast);
        }
        return challenges;
      },
    },
    suggest: {
      input: z.strictObject({
        party,
        monsters: monsters.refine((picked) => Object.keys(picked).length > 0, 'Pick at least one monster.'),
        aim: z.enum(Object.keys(AIMS) as Aim[]),
        seed: z.int(),
      }),
      run: ({ seed, ...wanted }, progress) => suggestEncounter(wanted, seededDice(seed), progress),
    },
  },
  review: (steps, progress) => reviewBattle(steps, (share) => progress(share)),
};
