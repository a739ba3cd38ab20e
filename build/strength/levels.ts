// One level against another. Every seed is played twice, so that each level has each team once.
import { wilson } from '../../engine/core/wilson.ts';
import { playTeamBattle } from '../../engine/pokemon/teams/api.ts';
import type { Level } from '../../engine/pokemon/teams/model.ts';
import { READY_MADE } from '../../engine/pokemon/teams/ready-made.ts';
import type { Team } from '../../engine/pokemon/teams/team.ts';
import { percent } from './figures.ts';
import { remembered } from './ledger.ts';

export interface Series {
  name: string;
  levels: [stronger: Level, weaker: Level];
  battles: number;
  target: number;
  teamsFor?(seed: number): [Team, Team];
  hidden?: boolean;
}

/** Those before it chose how Expert allows for habits. */
const FIRST_SEED = 101;

/** Goes through every pair of different ready-made teams. */
function readyMadePair(seed: number): [Team, Team] {
  const { length } = READY_MADE;
  const team = (index: number): Team => ({ name: '', members: READY_MADE[index % length].members });
  return [team(seed), team(seed + 1 + (Math.floor(seed / length) % (length - 1)))];
}

export const HARD_SERIES: Series[] = [
  { name: 'Hard against Normal', levels: ['hard', 'normal'], battles: 200, target: 0.65 },
  { name: 'Hard against Easy', levels: ['hard', 'easy'], battles: 200, target: 0.95 },
];

const levels: Series['levels'] = ['expert', 'hard'];

export const EXPERT_SERIES: Series[] = [
  { name: 'Expert against Hard, random teams', levels, battles: 200, target: 0.7 },
  { name: 'Expert against Hard, tournament teams', levels, battles: 100, target: 0.7, teamsFor: readyMadePair },
  { name: 'Expert against Hard, hidden random teams', levels, battles: 60, target: 0.5, hidden: true },
];

/** The stronger level's score. */
async function play({ name, levels: [stronger, weaker], teamsFor, hidden }: Series, battle: number): Promise<number> {
  const seed = FIRST_SEED + Math.floor(battle / 2);
  const side = battle % 2;
  const { winner } = await remembered(`${name}, ${battle}`, () =>
    playTeamBattle({ levels: side ? [weaker, stronger] : [stronger, weaker], seed, teams: teamsFor?.(seed), hidden }),
  );
  return winner === null ? 0.5 : Number(winner === side);
}

/** The series advance together, so that all have figures at any moment. `most` cuts the longest short, and the rest in step. */
export async function measureLevels(series: Series[], most = Infinity): Promise<boolean> {
  const longest = Math.max(...series.map(({ battles }) => battles));
  const records = series.map((one) => ({ ...one, played: 0, wins: 0, draws: 0 }));
  for (let done = 2; done <= Math.min(longest, most); done += 2) {
    for (const record of records.filter(({ played, battles }) => played < (battles * done) / longest)) {
      for (const score of [await play(record, record.played++), await play(record, record.played++)]) {
        record.wins += Number(score === 1);
        record.draws += Number(score === 0.5);
      }
      const { name, wins, draws, played, target } = record;
      const [low, high] = wilson(wins, played);
      console.log(
        `${name}: ${wins} wins and ${draws} draws in ${played}, ${percent(wins / played)} ` +
          `(95% interval ${percent(low)} to ${percent(high)}; target ${percent(target)})`,
      );
    }
  }
  return records.every(({ wins, played, target }) => wins / played >= target);
}
