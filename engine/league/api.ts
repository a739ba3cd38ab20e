import { requireInteger, requireOneOf } from '../core/validate.ts';
import { ROAD } from './content/road.ts';
import { MODES, STARTERS, type Mode, type Starter } from './model.ts';
import { isChampion } from './progress.ts';

export interface LeagueRun {
  champion: boolean;
  /** Those that were fought, in order. All but the last were won, and the last too by a champion. */
  battles: { opponent: string; tries: number }[];
}

/** One whole run by a computer player. In Story it gives up after ten tries at one battle. */
export async function playLeague(options: {
  starter: Starter;
  mode: Mode;
  seed: number;
  player: 'hurried' | 'careful';
}): Promise<LeagueRun> {
  const { starter, mode, seed, player } = options;
  requireOneOf('starter', starter, STARTERS);
  requireOneOf('mode', mode, MODES);
  requireOneOf('player', player, ['hurried', 'careful']);
  requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  // Loaded here, so that only those who play the League pay for the simulator.
  const { playRun } = await import('./computer/play.ts');
  const { PLAYERS } = await import('./computer/players.ts');
  const run = playRun({ starter, mode, seed }, PLAYERS[player]);
  // The rival is met seven times, so each of his battles is named for its place.
  const nameAt = (stop: number): string => {
    const { opponent, place } = ROAD[stop];
    return ROAD.filter((other) => other.opponent === opponent).length > 1 ? `${opponent} (${place})` : opponent;
  };
  return { champion: isChampion(run), battles: run.tries.map((tries, stop) => ({ opponent: nameAt(stop), tries })) };
}
