import { z } from 'zod';
import { requireInteger, requireValid } from '../../../core/validate.ts';
import { teamSchema, type Team } from '../team.ts';
import { trialScore } from './model.ts';

const MOST_BATTLES = 100_000;

/** `battles` in all, shared among the rivals, with the same quick computer on both sides. A draw counts half. */
export async function testTeam(options: {
  team: Team;
  rivals: Team[];
  battles: number;
  seed: number;
}): Promise<{ winRate: number }> {
  const { battles, seed } = options;
  requireInteger('battles', battles, 1, MOST_BATTLES);
  requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const team = requireValid('team', teamSchema, options.team).members;
  const rivals = requireValid('rivals', z.array(teamSchema).min(1), options.rivals).map(({ members }) => members);
  // Loaded here, so that only those who test a team pay for the simulator.
  const { teamProblems } = await import('../sim/legality.ts');
  const { testBattles } = await import('./team-test.ts');
  [team, ...rivals].map(teamProblems).forEach(([problem], index) => {
    const name = index === 0 ? 'team' : `rivals[${index - 1}]`;
    if (problem) throw new RangeError(`${name} cannot battle. ${problem.message}`);
  });

  const played = testBattles({ team, rivals, seed });
  let score = 0;
  for (let battle = 0; battle < battles; battle++) score += trialScore(played.next().value);
  return { winRate: score / battles };
}
