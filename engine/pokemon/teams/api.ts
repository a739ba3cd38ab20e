import { z } from 'zod';
import type { Account } from '../../core/review-model.ts';
import { ignoreProgress } from '../../core/task.ts';
import { pairOf, requireInteger, requireOneOf, requireValid } from '../../core/validate.ts';
import { LEVELS, type Level } from './model.ts';
import { teamSchema, type Team } from './team.ts';

export type { Level };

export interface TeamBattle {
  /** Null is a draw. */
  winner: 0 | 1 | null;
  turns: number;
  /** As shares of 1. `chances` is the first side's before each turn. */
  review?: { chances: number[]; players: Required<Account>[] };
}

/** One computer-against-computer team battle. Without `teams`, the seed alone decides each side's random team. */
export async function playTeamBattle(options: {
  levels: [Level, Level];
  seed: number;
  teams?: [Team, Team];
  review?: boolean;
  /** Each side sees only what the other has shown. */
  hidden?: boolean;
}): Promise<TeamBattle> {
  const { levels, seed } = options;
  if (!Array.isArray(levels) || levels.length !== 2) throw new RangeError('levels must hold two levels');
  const sides = [...levels];
  sides.forEach((level, side) => requireOneOf(`levels[${side}]`, level, LEVELS));
  requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const given = requireValid('teams', pairOf(teamSchema).optional(), options.teams);
  const wantsReview = requireValid('review', z.boolean().optional(), options.review);
  const hidden = requireValid('hidden', z.boolean().optional(), options.hidden);
  const teams = given?.map(({ members }) => members);
  // Loaded here, so that only those who play a team battle pay for the simulator.
  const { teamProblems } = await import('./sim/legality.ts');
  const { selfPlay } = await import('./self-play.ts');
  teams?.map(teamProblems).forEach(([problem], side) => {
    if (problem) throw new RangeError(`teams[${side}] cannot battle. ${problem.message}`);
  });

  const steps = [...selfPlay(sides, seed, { teams, hidden })];
  const { result, turn } = steps[steps.length - 1].state;
  const battle = { winner: result?.winner ?? null, turns: turn };
  if (!wantsReview) return battle;
  const { points, players } = (await import('./review/review.ts')).reviewBattle(steps, ignoreProgress);
  const chances = points.slice(0, -1).map(({ chance }) => chance);
  return { ...battle, review: { chances, players: players.map((account) => ({ guesses: 0, ...account })) } };
}
