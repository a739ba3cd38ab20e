// All that the builder and the list of teams say about a team.
import { Battle } from '@pkmn/sim';
import type { Member, Spread } from '../team.ts';
import { writeMembers } from '../text/write.ts';
import { FORMAT } from './battle.ts';
import { findSpecies, ouProblems, teamProblems, type TeamProblem } from './legality.ts';
import { setOf } from './sets.ts';

export interface Verdict {
  /** What keeps it from battling here. */
  problems: TeamProblem[];
  /** What else keeps it out of Showdown's OU. */
  notOu: string[];
}

export interface Inspection extends Verdict {
  /** By place; null for a species that does not exist. */
  stats: (Spread | null)[];
  text: string;
}

let calculator: Battle | undefined;

function statsOf(member: Member): Spread | null {
  const species = findSpecies(member.species);
  calculator ??= new Battle({ formatid: FORMAT as never, seed: '0,0,0,0' });
  return species ? calculator.spreadModify(species.baseStats, setOf(member)) : null;
}

export function verdictOn(members: Member[]): Verdict {
  const problems = teamProblems(members);
  return { problems, notOu: problems.length > 0 ? [] : ouProblems(members) };
}

export function inspect(members: Member[]): Inspection {
  return { ...verdictOn(members), stats: members.map(statsOf), text: writeMembers(members) };
}
