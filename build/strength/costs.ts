// What the review finds that each level gives away in a turn, against one opponent and with the same teams.
import { playTeamBattle } from '../../engine/pokemon/teams/api.ts';
import { LEVELS, type Level } from '../../engine/pokemon/teams/model.ts';
import { meanOver, percent } from './figures.ts';
import { remembered } from './ledger.ts';

/** The same for all, because a turn can cost only what is still at stake, and that depends on the opponent. */
const OPPONENT = 'normal';

async function costOf(level: Level, seed: number): Promise<{ sum: number; count: number }> {
  const side = seed % 2;
  const levels: [Level, Level] = side ? [OPPONENT, level] : [level, OPPONENT];
  const { turns, review } = await remembered(`Costs, ${levels}, ${seed}`, () =>
    playTeamBattle({ levels, seed, review: true }),
  );
  return { sum: review?.players[side].cost ?? NaN, count: turns };
}

export async function measureCosts(seeds: number): Promise<boolean> {
  const means: number[] = [];
  for (const level of LEVELS) {
    const own = [];
    for (let seed = 1; seed <= seeds; seed++) own.push(await costOf(level, seed));
    const { mean, margin, count } = meanOver(own);
    console.log(
      `${level}: ${percent(mean, 2)} ± ${percent(margin, 2)} a turn, over ${count} turns of ${own.length} battles`,
    );
    means.push(mean);
  }
  return means.every((mean, index) => index === 0 || mean < means[index - 1]);
}
