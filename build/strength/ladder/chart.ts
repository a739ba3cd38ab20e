// The log loss of a replay's chart on real games, by cross-validation, against a count of what stands.
import { bestBy, sumBy } from '../../../engine/core/numbers.ts';
import { ignoreProgress } from '../../../engine/core/task.ts';
import type { ReplayState } from '../../../engine/pokemon/showdown/model.ts';
import { recordOf } from '../../../engine/pokemon/showdown/open.ts';
import { BETWEEN_PEOPLE, reviewableOf } from '../../../engine/pokemon/showdown/review.ts';
import type { Usage } from '../../../engine/pokemon/teams/ladder/usage.ts';
import { reviewPlayed } from '../../../engine/pokemon/teams/review/review.ts';
import { calibrate } from '../../../engine/pokemon/teams/search/calibration.ts';
import { meanOver } from '../figures.ts';
import { remembered } from '../ledger.ts';
import { countUsage } from './count.ts';
import { FOLDS, gamesIn, outside, teamsIn, type Game } from './games.ts';

const TARGET = 0.02;
const POWERS = Array.from({ length: 24 }, (_, step) => (step + 1) / 20);
/** A search may say 0 or 1, and be wrong. */
const SUREST = 0.999;

interface Charted {
  fold: number;
  firstWon: boolean;
  /** The first side's before each turn: Expert's own, and the count's. */
  expert: number[];
  count: number[];
}

/** A side is worth a half for each Pokémon that stands, and half its share of health. */
function countChance({ situation }: ReplayState): number {
  const [a, b] = situation.squads.map(({ team }) => sumBy(team, ({ health }) => (health > 0 ? 0.5 + health / 2 : 0)));
  return 1 / (1 + Math.exp((-2.3 * (a - b)) / Math.sqrt(a + b)));
}

function chart(game: Game, usage: Usage, isQuick: boolean): Charted {
  const { steps } = recordOf(game, usage);
  const review = reviewPlayed({ ...reviewableOf(steps), sharpness: undefined }, ignoreProgress, isQuick);
  const points = review.points.slice(0, -1);
  return {
    fold: game.fold,
    firstWon: game.log.ending.winner === 0,
    expert: points.map(({ chance }) => chance),
    count: points.map(({ revision }) => countChance(steps[revision].state)),
  };
}

const lossOf = (chances: number[], firstWon: boolean): number =>
  sumBy(chances, (chance) => -Math.log(Math.max(1 - SUREST, firstWon ? chance : 1 - chance)));

function lossAt({ expert, firstWon }: Charted, power: number): number {
  const chances = expert.map((chance) => calibrate(chance, power));
  return lossOf(chances, firstWon);
}

const bestPower = (games: Charted[]): number => bestBy(POWERS, (power) => -sumBy(games, (game) => lossAt(game, power)));

/** Each game's guesses and power come from the other folds alone. */
export async function measureChart(folder: string, isQuick: boolean): Promise<boolean> {
  const games = gamesIn(folder);
  const usages: Usage[] = [];
  const charted: (Charted & { allAppeared: boolean })[] = [];
  for (const game of games.filter(({ log }) => log.ending.how === 'played' && log.ending.winner !== null)) {
    const usage = (): Usage => (usages[game.fold] ??= countUsage(teamsIn(outside(games, game.fold))));
    const allAppeared = game.log.sides.every(({ shown, size }) => shown.length === size);
    const found = await remembered(`chart, ${isQuick}, ${game.name}`, () => chart(game, usage(), isQuick));
    charted.push({ ...found, allAppeared });
  }
  const powers = Array.from({ length: FOLDS }, (_, fold) => bestPower(charted.filter((game) => game.fold !== fold)));
  const over = (loss: (game: Charted) => number, among = charted): ReturnType<typeof meanOver> =>
    meanOver(among.map((game) => ({ sum: loss(game), count: game.count.length })));
  const own = over((game) => lossAt(game, powers[game.fold]));
  const gainIn = (game: Charted): number => lossOf(game.count, game.firstWon) - lossAt(game, powers[game.fold]);
  const gain = over(gainIn);
  // Only a winner can have a Pokémon that never appears, so guessing one may give the result away.
  const unguessed = charted.filter(({ allAppeared }) => allAppeared);
  const sureGain = over(gainIn, unguessed);
  const figure = (value: number): string => value.toFixed(3);
  console.log(
    `${charted.length} games, ${own.count} turns. Log loss ${figure(own.mean)}, against the count's ` +
      `${figure(own.mean + gain.mean)}: better by ${figure(gain.mean)} ± ${figure(gain.margin)} (target ${TARGET}). ` +
      `Expert's own odds give ${figure(over((game) => lossAt(game, 1)).mean)}. ` +
      `The folds chose the powers ${powers.join(', ')}, and all games ${bestPower(charted)}; ${BETWEEN_PEOPLE} is in use. ` +
      `In the ${unguessed.length} games where every Pokémon appeared, it is better by ${figure(sureGain.mean)} ± ${figure(sureGain.margin)}.`,
  );
  return gain.mean >= TARGET;
}
