// Whether the review's chances come true, in battles between equals on seeds that the fit never met.
import { seededDice } from '../../engine/core/dice.ts';
import { bestBy, sum } from '../../engine/core/numbers.ts';
import * as at from '../../engine/pokemon/teams/compact/layout.ts';
import { STATUS_NUMBERS } from '../../engine/pokemon/teams/compact/moves.ts';
import { Position } from '../../engine/pokemon/teams/compact/position.ts';
import { STATUSES, type Fighter } from '../../engine/pokemon/teams/model.ts';
import { BUDGETS } from '../../engine/pokemon/teams/review/judge.ts';
import { calibrate } from '../../engine/pokemon/teams/search/calibration.ts';
import { solve } from '../../engine/core/mixes.ts';
import { evaluationOf } from '../../engine/pokemon/teams/search/fitted.ts';
import { survey } from '../../engine/pokemon/teams/search/survey.ts';
import { estimateChance } from './estimate.ts';
import { meanOver, percent } from './figures.ts';
import { playQuickly } from './fit/games.ts';
import { openingFor } from './fit/teams.ts';
import { remembered } from './ledger.ts';

/** The players search a little, or these battles would take a day. */
const PLAYOUTS = 250;
/** One position in this many is valued. */
const STRIDE = 20;
/** Those before it chose the calibration. */
const FIRST_SEED = 1001;
const MOST_ERROR = 0.07;

interface Sample {
  chance: number;
  estimate: number;
  score: number;
}

function estimateIn({ trainers }: Position): number {
  const fighter = (pokemon: Int32Array): Pick<Fighter, 'hp' | 'maxHp' | 'status'> => ({
    hp: pokemon[at.HP],
    maxHp: pokemon[at.MAX_HP],
    status: STATUSES.find((id) => STATUS_NUMBERS[id] === Math.min(at.ASLEEP, pokemon[at.STATUS])) ?? null,
  });
  return estimateChance({ trainers: trainers.map(({ team }) => ({ team: team.map(fighter) })) });
}

function samplesOf(seed: number): Sample[] {
  const dice = seededDice(~seed);
  const position = openingFor(seed);
  const kept: Position[] = [];
  let turn = dice.roll(STRIDE);
  const result = playQuickly(position, evaluationOf(position), PLAYOUTS, dice, () => {
    if (!position.hasFainted && turn++ % STRIDE === 0) kept.push(new Position().copy(position));
  });
  const score = result < 0 ? 0.5 : result;
  return kept.map((seen) => {
    const { value } = solve(survey(seen, BUDGETS.first, dice, () => undefined).table);
    return { chance: value, estimate: estimateIn(seen), score };
  });
}

function logLoss(chance: number, score: number): number {
  const bounded = Math.min(0.999, Math.max(0.001, chance));
  return -(score * Math.log(bounded) + (1 - score) * Math.log(1 - bounded));
}

export async function measureChances(count: number): Promise<boolean> {
  const battles: Sample[][] = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++)
    battles.push(await remembered(`Chances, ${seed}`, () => samplesOf(seed)));
  const mean = (groups: Sample[][], figure: (sample: Sample) => number): ReturnType<typeof meanOver> =>
    meanOver(groups.map((samples) => ({ sum: sum(samples.map(figure)), count: samples.length })));
  // Each position is a forecast for both sides, so the upper tenths mirror the lower.
  const forBoth = battles.map((samples) =>
    samples.flatMap((sample) => [sample, { ...sample, chance: 1 - sample.chance, score: 1 - sample.score }]),
  );
  const errors = Array.from({ length: 10 }, (_, tenth) => {
    const within = forBoth.map((samples) =>
      samples.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth),
    );
    const said = mean(within, ({ chance }) => chance);
    const won = mean(within, ({ score }) => score);
    console.log(`Said ${percent(said.mean)}, won ${percent(won.mean)} ± ${percent(won.margin)} of ${won.count}`);
    return Math.abs(said.mean - won.mean);
  });
  const loss = mean(battles, ({ chance, score }) => logLoss(chance, score));
  const gain = mean(battles, ({ chance, estimate, score }) => logLoss(estimate, score) - logLoss(chance, score));
  console.log(
    `Log loss ${loss.mean.toFixed(3)} against ${(loss.mean + gain.mean).toFixed(3)} for health and status alone, ` +
      `better by ${gain.mean.toFixed(3)} ± ${gain.margin.toFixed(3)}, over ${loss.count} positions of ${count} battles`,
  );
  const lossAt = (sharpness: number): number =>
    mean(battles, ({ chance, score }) => logLoss(calibrate(chance, sharpness), score)).mean;
  const factors = Array.from({ length: 21 }, (_, step) => 0.5 + step / 20);
  console.log(
    `The loss is least with the sharpness multiplied by ${bestBy(factors, (factor) => -lossAt(factor)).toFixed(2)}`,
  );
  return gain.mean > 0 && errors.every((error) => error <= MOST_ERROR);
}
