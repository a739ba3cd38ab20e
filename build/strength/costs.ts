// What the review finds that each level gives away in a turn, in battles against its neighbours.
import { playTeamBattle } from '../../engine/pokemon/teams/api.ts';
import { LEVELS, type Level } from '../../engine/pokemon/teams/model.ts';
import { meanOver, percent } from './figures.ts';
import { remembered } from './ledger.ts';

export async function measureCosts(seeds: number): Promise<boolean> {
  const battles: { level: Level; sum: number; count: number }[] = [];
  for (let seed = 1; seed <= seeds; seed++) {
    for (let lower = 0; lower + 1 < LEVELS.length; lower++) {
      const levels: [Level, Level] = [LEVELS[lower + (seed % 2)], LEVELS[lower + 1 - (seed % 2)]];
      const { turns, review } = await remembered(`Costs, ${levels}, ${seed}`, () =>
        playTeamBattle({ levels, seed, review: true }),
      );
      review?.players.forEach(({ cost }, side) => battles.push({ level: levels[side], sum: cost, count: turns }));
    }
  }
  const means = LEVELS.map((level) => {
    const own = battles.filter((battle) => battle.level === level);
    const { mean, margin, count } = meanOver(own);
    console.log(
      `${level}: ${percent(mean, 2)} ± ${percent(margin, 2)} a turn, over ${count} turns of ${own.length} battles`,
    );
    return mean;
  });
  return means.every((mean, index) => index === 0 || mean < means[index - 1]);
}
