// The CPU time of the Lab's team test and daily endgame, and whether an endgame's answer holds.
import { seededDice } from '../../engine/core/dice.ts';
import { solve } from '../../engine/core/mixes.ts';
import { ignoreProgress } from '../../engine/core/task.ts';
import { positionOf } from '../../engine/pokemon/teams/compact/read.ts';
import { labBattle } from '../../engine/pokemon/teams/lab/board.ts';
import { clearBest, ENDGAME_BUDGETS, endgameOf } from '../../engine/pokemon/teams/lab/endgame.ts';
import { test } from '../../engine/pokemon/teams/lab/team-report.ts';
import { READY_MADE } from '../../engine/pokemon/teams/ready-made.ts';
import { survey } from '../../engine/pokemon/teams/search/survey.ts';
import { cpuMs, percent } from './figures.ts';

/** 1 January 2027, in days since 1970. */
const FIRST_DAY = 20_819;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s of CPU`;

/** As the screen first offers it. */
export function measureTeamTest(battles: number): void {
  const began = cpuMs();
  const { versions } = test({ versions: [READY_MADE[0]], rivals: [...READY_MADE], battles, seed: 1 }, ignoreProgress);
  const { name, winRate } = versions[0].overall;
  console.log(`${name} wins ${percent(winRate)} of ${battles} battles, in ${seconds(cpuMs() - began)}.`);
}

/** Each is searched again on other dice, for ten times as long as the search that set it. */
export function measureEndgames(days: number): boolean {
  const times: number[] = [];
  let stillBest = 0;
  let stillClear = 0;
  for (let day = FIRST_DAY; day < FIRST_DAY + days; day++) {
    const began = cpuMs();
    const { situation, choices } = endgameOf(day, ignoreProgress);
    times.push(cpuMs() - began);
    const answer = choices.findIndex(({ isBest }) => isBest);
    const again = survey(
      positionOf(labBattle(situation)),
      10 * ENDGAME_BUDGETS.search,
      seededDice(~day),
      () => undefined,
    );
    const [chances] = solve(again.table).chances;
    stillBest += Number(chances[answer] === Math.max(...chances));
    stillClear += Number(clearBest(again) === answer);
  }
  times.sort((a, b) => a - b);
  console.log(
    `Of ${days} endgames, the answer is still best in ${stillBest}, and clearly so in ${stillClear}. ` +
      `One is set in ${seconds(times[days >> 1])} at the median, and ${seconds(times[days - 1])} at most.`,
  );
  return stillBest === days;
}
