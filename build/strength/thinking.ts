import { ignoreProgress } from '../../engine/core/task.ts';
import { reviewBattle } from '../../engine/pokemon/teams/review/review.ts';
import { selfPlay } from '../../engine/pokemon/teams/self-play.ts';
import { cpuMs } from './figures.ts';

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
