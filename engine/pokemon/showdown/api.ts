import { z } from 'zod';
import { catchRefusal, ok, type Result } from '../../core/result.ts';
import { bothSides } from '../../core/sides.ts';
import { ignoreProgress } from '../../core/task.ts';
import { requireValid } from '../../core/validate.ts';
import type { Team } from '../teams/team.ts';

export interface Replay {
  players: [string, string];
  /** Null after a draw, and where the log stops before the result. */
  winner: 0 | 1 | null;
  /** The number of the last turn that began. */
  turns: number;
  /** The Pokémon that appeared, in that order, with the moves that the file shows or lists. Nothing here is guessed. */
  teams: [Team, Team];
}

/** A generation 1 battle from Pokémon Showdown: a downloaded page, a log, a player's stream, or either as JSON. */
export async function parseReplay(text: string): Promise<Result<Replay>> {
  requireValid('text', z.string(), text);
  // Loaded here, so that only those who read a replay pay for the simulator.
  const [{ readReplay }, { sureMembers }] = await Promise.all([import('./open.ts'), import('./teams.ts')]);
  return catchRefusal(() => {
    const { log, options } = readReplay(text);
    const players = bothSides((side) => log.sides[side].name);
    const teams = bothSides((side) => {
      const members = sureMembers(log.sides[side], options.known[side]);
      const appeared = log.sides[side].shown.map(({ spelling }, place) => ({ ...members[place], species: spelling }));
      return { name: players[side], members: appeared };
    });
    return ok({ players, winner: log.ending.winner, turns: log.turns, teams });
  });
}

/** `chances` is the first side's before each turn. `quick` gives the first look that the chart shows. */
export async function reviewReplay(
  text: string,
  options?: { quick?: boolean },
): Promise<Result<{ chances: number[] }>> {
  requireValid('text', z.string(), text);
  const asked = requireValid('options', z.object({ quick: z.boolean().optional() }).optional(), options);
  const [{ readReplay, recordOf }, { reviewableOf }, { reviewPlayed }] = await Promise.all([
    import('./open.ts'),
    import('./review.ts'),
    import('../teams/review/review.ts'),
  ]);
  return catchRefusal(() => {
    const read = readReplay(text);
    const { points } = reviewPlayed(reviewableOf(recordOf(read).steps), ignoreProgress, asked?.quick);
    // Where a battle stops as a turn begins, the chance at its end is the one before that turn.
    return ok({ chances: points.slice(0, read.log.turns).map(({ chance }) => chance) });
  });
}
