import { requireInteger, requireOneOf } from '../../core/validate.ts';
import { LEVELS, type Level } from './model.ts';

export type { Level };

/** One computer-against-computer team battle. The seed alone decides each side's random team; a null winner is a draw. */
export async function playTeamBattle(options: {
  levels: [Level, Level];
  seed: number;
}): Promise<{ winner: 0 | 1 | null; turns: number }> {
  const { levels, seed } = options;
  if (!Array.isArray(levels) || levels.length !== 2) throw new RangeError('levels must hold two levels');
  const sides = [...levels];
  sides.forEach((level, side) => requireOneOf(`levels[${side}]`, level, LEVELS));
  requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  // Loaded here, so that only those who play a team battle pay for the simulator.
  const { selfPlay } = await import('./self-play.ts');
  for (const { state } of selfPlay(sides, seed)) {
    if (state.result) return { winner: state.result.winner, turns: state.turn };
  }
  throw new Error('The battle stopped without a result');
}
