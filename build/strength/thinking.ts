import { ignoreProgress } from '../../engine/core/task.ts';
import { recordOf } from '../../engine/pokemon/showdown/open.ts';
import { reviewableOf } from '../../engine/pokemon/showdown/review.ts';
import { reviewBattle, reviewPlayed } from '../../engine/pokemon/teams/review/review.ts';
import { selfPlay } from '../../engine/pokemon/teams/self-play.ts';
import { cpuMs } from './figures.ts';
import { gamesIn } from './ladder/games.ts';

/** The CPU time of a level's searches against Normal, and of the reviews of those battles. The first only warms up. */
export function measureThinking(level: 'hard' | 'expert', battles: number): void {
  let searches = 0;
  let budgets = 0;
  let ms = 0;
  let share = 0;
  let turns = 0;
  let reviewMs = 0;
  for (let seed = 0; seed <= battles; seed++) {
    const steps = [];
    let began = cpuMs();
    for (const step of selfPlay([level, 'normal'], seed, { progress: (done) => (share = done) })) {
      steps.push(step);
      if (share > 0 && seed > 0) {
        searches++;
        budgets += share;
        ms += cpuMs() - began;
      }
      share = 0;
      began = cpuMs();
    }
    if (seed === 0) continue;
    reviewBattle(steps, ignoreProgress);
    turns += steps[steps.length - 1].state.turn;
    reviewMs += cpuMs() - began;
  }
  console.log(
    `${level}: ${Math.round(ms / searches)} ms of CPU on average over ${searches} searches, and ` +
      `${Math.round(ms / budgets)} ms for a full budget; ${Math.round(reviewMs / turns)} ms to review each of ${turns} turns`,
  );
}

/** The CPU time of the first look and of the whole review, for the first few replays of a folder. */
export function measureReplayTime(folder: string, count: number): void {
  for (const game of gamesIn(folder).slice(0, count)) {
    const began = cpuMs();
    let firstLookMs = 0;
    reviewPlayed(reviewableOf(recordOf(game).steps), (_share, review) => {
      if (review) firstLookMs ||= cpuMs() - began;
    });
    const { turns } = game.log;
    console.log(
      `${game.name}, ${turns} turns: the chart takes ${Math.round(firstLookMs)} ms of CPU, ` +
        `and the whole review ${Math.round((cpuMs() - began) / turns)} ms a turn.`,
    );
  }
}
