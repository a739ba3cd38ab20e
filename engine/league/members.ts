// From a run's recruits and the opponents' entries to Pokémon that can battle.
import type { Species } from '@pkmn/sim';
import { Refusal } from '../core/result.ts';
import { plural } from '../core/words.ts';
import { dex } from '../pokemon/teams/sim/battle.ts';
import { teamProblems } from '../pokemon/teams/sim/legality.ts';
import { MAX_TEAM_SIZE, type Member } from '../pokemon/teams/team.ts';
import { RIVAL_PICKS, TEAMS, type Entry } from './content/opponents.ts';
import { formAt, levelMoves } from './growth.ts';
import type { Recruit, Run } from './model.ts';
import { goodMoves } from './moveset.ts';
import { stopOf } from './progress.ts';

export const knownMoves = (species: Species, level: number, taught: string[]): string[] => [
  ...new Set([...levelMoves(species, level), ...taught]),
];

/** Why the cartridges would not allow it, as with a few pairs of moves that need different moments to evolve. */
export const faultOf = (member: Member): string | undefined => teamProblems([member]).at(0)?.message;

/** The simulator's check is slow, and the same Pokémon are asked for again and again. */
const made = new Map<string, Member>();

function memberOf(species: Species, level: number, taught: string[], wanted: string[] | null): Member {
  const key = [species.id, level, taught, wanted].join('|');
  const withMoves = (moves: string[]): Member => ({ species: species.name, nickname: '', level, moves });
  const isLegal = (moves: string[]): boolean => !faultOf(withMoves(moves));
  const choose = (): string[] => {
    const known = knownMoves(species, level, taught);
    const first = wanted ?? goodMoves(species, level, known, taught, () => true);
    return isLegal(first) ? first : goodMoves(species, level, known, taught, isLegal);
  };
  const member = made.get(key) ?? withMoves(choose());
  made.set(key, member);
  return member;
}

export function memberAt({ species, taught, moves }: Recruit, level: number): Member {
  return memberOf(formAt(species, level), level, taught, moves);
}

/** Everyone, as they stand for the next battle. */
export const boxOf = (run: Run): Member[] => run.box.map((recruit) => memberAt(recruit, stopOf(run).level));

export function opponentsOf(run: Pick<Run, 'mode' | 'starter' | 'stop'>): Member[] {
  const entries: Entry[] = TEAMS[stopOf(run).id](RIVAL_PICKS[run.starter]);
  return entries.map(([species, level, ...taught]) => memberOf(dex.species.get(species), level, taught, null));
}

export const largestParty = (run: Run): number => Math.min(MAX_TEAM_SIZE, opponentsOf(run).length + 1, run.box.length);

/** The two teams of the next battle. */
export function teamsOf(run: Run, party: number[]): [Member[], Member[]] {
  if (new Set(party).size < party.length || party.some((place) => place >= run.box.length))
    throw new Refusal('illegal', 'A party is made of different Pokémon from your box.');
  if (party.length > largestParty(run))
    throw new Refusal('illegal', `This battle allows a party of ${plural(largestParty(run), 'Pokémon', 'Pokémon')}.`);
  return [party.map((place) => memberAt(run.box[place], stopOf(run).level)), opponentsOf(run)];
}
