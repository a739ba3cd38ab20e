import { BUDGET } from '../../engine/pokemon/teams/computer/hard.ts';
import { selfPlay } from '../../engine/pokemon/teams/self-play.ts';

const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** The CPU time of Hard's searches against Normal. The first battle only warms up. */
export function measureThinking(battles: number): void {
  let [searches, budgets, ms, share] = [0, 0, 0, 0];
  for (let seed = 0; seed <= battles; seed++) {
    let began = cpuMs();
    const steps = selfPlay(['hard', 'normal'], seed, { progress: (done) => (share = done) });
    while (!steps.next().done) {
      if (share > 0 && seed > 0) [searches, budgets, ms] = [searches + 1, budgets + share, ms + cpuMs() - began];
      [share, began] = [0, cpuMs()];
    }
  }
  console.log(
    `${searches} searches: ${Math.round((BUDGET * budgets) / searches)} positions and ${Math.round(ms / searches)} ms ` +
      `of CPU on average; ${Math.round(ms / budgets)} ms for the full budget of ${BUDGET}`,
  );
}
