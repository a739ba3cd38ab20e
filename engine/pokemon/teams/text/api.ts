import { z } from 'zod';
import { catchRefusal, ok, problem, type Result } from '../../../core/result.ts';
import { requireOneOf } from '../../../core/validate.ts';
import { teamSchema, type Team } from '../team.ts';
import { writeTeams, type Layout } from './write.ts';

export type { Team };

/** Every generation 1 team in a text in one of Showdown's formats. Skipped and illegal teams each give a warning. */
export async function parseTeams(text: string): Promise<Result<Team[]>> {
  if (typeof text !== 'string') throw new RangeError('text must be a string');
  // Loaded here, so that only those who read a team pay for the simulator.
  const [{ readTeams }, { teamProblems }] = await Promise.all([import('./read.ts'), import('../sim/legality.ts')]);
  return catchRefusal(() => {
    const { teams, skipped, warnings } = readTeams(text);
    const faults = teams.flatMap(({ name, members }) =>
      teamProblems(members).map(({ message }) => problem('illegal-team', `${name}: ${message}`)),
    );
    return ok(teams, [...skipped, ...warnings, ...faults]);
  });
}

/** One text that Showdown's teambuilder reads as a backup. */
export function formatTeams(teams: Team[], layout: Layout = 'text'): string {
  requireOneOf('layout', layout, ['text', 'packed']);
  const { data, error } = z.array(teamSchema).safeParse(teams);
  if (error) throw new RangeError(`${['teams', ...error.issues[0].path].join('.')}: ${error.issues[0].message}`);
  return writeTeams(data, layout);
}
