// What the review finds that each level gives away in a turn. A turn can cost only what is still at stake, which
// depends on the opponent, so every level meets every other, on the same seeds.
import type { Pair } from '../../engine/core/sides.ts';
import { playTeamBattle } from '../../engine/pokemon/teams/api.ts';
import { LEVELS, type Level } from '../../engine/pokemon/teams/model.ts';
import { meanOver, percent } from './figures.ts';
import { remembered } from './ledger.ts';

async function costOf(level: Level, opponent: Level, seed: number): Promise<{ sum: number; count: number }> {
  const pair = LEVELS.filter((one) => one === level || one === opponent);
  const levels = (seed % 2 ? pair : pair.toReversed()) as Pair<Level>;
  const { turns, review } = await remembered(`Costs, ${levels}, ${seed}`, () =>
    playTeamBattle({ levels, seed, review: true }),
  );
  return { sum: review?.players[levels.indexOf(level)].cost ?? NaN, count: turns };
}

export async function measureCosts(seeds: number): Promise<boolean> {
  const means: number[] = [];
  for (const level of LEVELS) {
    const all = [];
    for (const opponent of LEVELS.filter((other) => other !== level)) {
      for (let seed = 1; seed <= seeds; seed++) all.push(await costOf(level, opponent, seed));
      console.log(`  ${level} against ${opponent}: ${percent(meanOver(all.slice(-seeds)).mean, 2)}`);
    }
    const { mean, margin, count } = meanOver(all);
    console.log(
      `${level}: ${percent(mean, 2)} ± ${percent(margin, 2)} a turn, over ${count} turns of ${all.length} battles`,
    );
    means.push(mean);
  }
  return means.every((mean, index) => index === 0 || mean < means[index - 1]);
}
