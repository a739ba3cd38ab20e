import { playTeamBattle } from '../../engine/pokemon/teams/api.ts';
import { wilson } from '../../engine/core/wilson.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Hard against each lower level. Every seed is played twice, so that Hard has each team once. */
export async function measureLevels(seeds: number): Promise<boolean> {
  const records = [
    { rival: 'normal' as const, target: 0.65, wins: 0, draws: 0 },
    { rival: 'easy' as const, target: 0.95, wins: 0, draws: 0 },
  ];
  for (let seed = 1; seed <= seeds; seed++) {
    for (const record of records) {
      for (const side of [0, 1]) {
        const { rival } = record;
        const { winner, turns } = await playTeamBattle({ levels: side ? [rival, 'hard'] : ['hard', rival], seed });
        const result = winner === null ? 'drew with' : winner === side ? 'beat' : 'lost to';
        if (winner === side) record.wins++;
        if (winner === null) record.draws++;
        console.log(`Seed ${seed}, side ${side + 1}: Hard ${result} ${rival} in ${turns} turns`);
      }
    }
  }
  const battles = 2 * seeds;
  for (const { rival, target, wins, draws } of records) {
    const interval = wilson(wins, battles).map(percent).join(' to ');
    console.log(
      `Against ${rival}: ${wins} wins and ${draws} draws in ${battles}, ${percent(wins / battles)} ` +
        `(95% interval ${interval}; target ${percent(target)})`,
    );
  }
  return records.every(({ wins, target }) => wins / battles >= target);
}
