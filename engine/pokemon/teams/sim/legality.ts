import { TeamValidator, toID, type Move, type Species } from '@pkmn/sim';
import { closest, distance } from 'fastest-levenshtein';
import { quote, readName } from '../../../core/text.ts';
import type { Member } from '../team.ts';
import { dex, FORMAT } from './battle.ts';
import { setOf } from './sets.ts';

export interface TeamProblem {
  /** Of the Pokémon at fault; null when it is the whole team. */
  place: number | null;
  message: string;
}

/** Whatever the cartridges allow, without Showdown's bans on moves and on two of a kind. */
export const validator = new TeamValidator(`${FORMAT}@@@!Species Clause,!OHKO Clause,!Evasion Moves Clause,+Dig,+Fly`);

const isOriginal = ({ gen, num, isNonstandard }: Species | Move): boolean => gen === 1 && num > 0 && !isNonstandard;
export const SPECIES: Species[] = dex.species
  .all()
  .filter(isOriginal)
  .toSorted((a, b) => a.num - b.num);
export const MOVES: Move[] = dex.moves
  .all()
  .filter(isOriginal)
  .toSorted((a, b) => (a.name < b.name ? -1 : 1));

/** Showdown also asks whether a low level or missing training was meant, and bars gifts from Japanese events. */
const WAIVED = /intentional|did you forget|Japan-only/i;

/** Also by an old spelling or a nickname that Showdown knows, such as Hi Jump Kick. */
export const findMove = (name: string): Move | undefined => MOVES.find(({ id }) => id === dex.moves.get(name).id);
export const findSpecies = (name: string): Species | undefined =>
  SPECIES.find(({ id }) => id === dex.species.get(name.replace('♀', 'f').replace('♂', 'm')).id);

function suggestion(typed: string, known: readonly { id: string; name: string }[]): string {
  const ids = known.map(({ id }) => id);
  const nearest = closest(toID(typed), ids);
  return distance(toID(typed), nearest) <= 2 ? ` Did you mean ${known[ids.indexOf(nearest)].name}?` : '';
}

function moveProblems(species: Species, names: string[]): string[] {
  if (names.length === 0) return [`${species.name} needs at least one move.`];
  return names.flatMap((name) => {
    const move = findMove(name);
    if (!move) return `${species.name}: ${quote(name)} is not a generation 1 move.${suggestion(name, MOVES)}`;
    return validator.checkCanLearn(move, species) ? `${species.name} cannot learn ${move.name} in generation 1.` : [];
  });
}

function memberProblems(member: Member): string[] {
  const species = findSpecies(member.species);
  if (!species) {
    return [`${quote(member.species)} is not one of the 151 Kanto Pokémon.${suggestion(member.species, SPECIES)}`];
  }
  const nickname = readName(member.nickname || species.name);
  if (!nickname.ok) return [`${species.name}: ${nickname.error.message}`];
  const plain = moveProblems(species, member.moves);
  if (plain.length > 0) return plain;
  const subtle = validator.validateTeam([setOf({ ...member, species: species.name, nickname: '' })]) ?? [];
  const message = subtle.filter((line) => !WAIVED.test(line)).join(' ');
  if (message === '') return [];
  return [message.includes(species.name) ? message : `${species.name}: ${message}`];
}

export function teamProblems(team: Member[]): TeamProblem[] {
  if (team.length === 0) return [{ place: null, message: 'A team needs at least one Pokémon.' }];
  return team.flatMap((member, place) => memberProblems(member).map((message) => ({ place, message })));
}
