import { TeamValidator, toID, type Move, type Species } from '@pkmn/sim';
import { closest, distance } from 'fastest-levenshtein';
import { quote, readName } from '../../../core/text.ts';
import { BEST_IVS, USUAL_FORMAT, withDerivedHp, type Member } from '../team.ts';
import { dex, FORMAT } from './battle.ts';
import { setOf } from './sets.ts';

export interface TeamProblem {
  /** Of the Pokémon at fault; null when it is the whole team. */
  place: number | null;
  message: string;
  /** A change to that Pokémon which sets it right, where only one can. */
  mend?: { label: string; changes: Partial<Member> };
}

/** Whatever the cartridges allow, without Showdown's bans on moves and on two of a kind. */
const validator = new TeamValidator(`${FORMAT}@@@!Species Clause,!OHKO Clause,!Evasion Moves Clause,+Dig,+Fly`);

/** Showdown has the Nickname Clause in this format, though our version of its simulator does not. */
const ouValidator = new TeamValidator(`${USUAL_FORMAT}@@@Nickname Clause`);

const isOriginal = ({ gen, num, isNonstandard }: Species | Move): boolean => gen === 1 && num > 0 && !isNonstandard;
export const SPECIES: Species[] = dex.species
  .all()
  .filter(isOriginal)
  .toSorted((a, b) => a.num - b.num);
export const MOVES: Move[] = dex.moves
  .all()
  .filter(isOriginal)
  .toSorted((a, b) => (a.name < b.name ? -1 : 1));

/** Showdown refuses a low level or missing training until it is told that they were meant. */
const QUESTION = /intentional|did you forget/i;
/** It also bars gifts from Japanese events. */
const ONLY_ON_SHOWDOWN = /Japan-only/i;

/** Also by an old spelling or a nickname that Showdown knows, such as Hi Jump Kick. */
export function findMove(name: string): Move | undefined {
  const move = dex.moves.get(name);
  return move.exists && isOriginal(move) ? move : undefined;
}

export function findSpecies(name: string): Species | undefined {
  const species = dex.species.get(name.replace('♀', 'f').replace('♂', 'm'));
  return species.exists && isOriginal(species) ? species : undefined;
}

export const learnableMoves = (species: Species): string[] =>
  MOVES.filter((move) => !validator.checkCanLearn(move, species)).map(({ name }) => name);

function suggestion(typed: string, known: readonly { id: string; name: string }[]): string {
  const ids = known.map(({ id }) => id);
  const nearest = closest(toID(typed), ids);
  return distance(toID(typed), nearest) <= 2 ? ` Did you mean ${known[ids.indexOf(nearest)].name}?` : '';
}

export function moveProblems(species: Species, names: string[]): string[] {
  if (names.length === 0) return [`${species.name} needs at least one move.`];
  return names.flatMap((name) => {
    const move = findMove(name);
    if (!move) return `${species.name}: ${quote(name)} is not a generation 1 move.${suggestion(name, MOVES)}`;
    return validator.checkCanLearn(move, species) ? `${species.name} cannot learn ${move.name} in generation 1.` : [];
  });
}

function objections(judge: TeamValidator, team: Member[]): string[] {
  const sets = team.map((member) => setOf({ ...member, species: findSpecies(member.species)?.name ?? '' }));
  return judge.validateTeam(sets) ?? [];
}

function memberProblems(member: Member): Omit<TeamProblem, 'place'>[] {
  const species = findSpecies(member.species);
  if (!species) {
    const hint = suggestion(member.species, SPECIES);
    return [{ message: `${quote(member.species)} is not one of the 151 Kanto Pokémon.${hint}` }];
  }
  const nickname = readName(member.nickname || species.name);
  if (!nickname.ok) return [{ message: `${species.name}: ${nickname.error.message}` }];
  const plain = moveProblems(species, member.moves);
  if (plain.length > 0) return plain.map((message) => ({ message }));
  const ivs = withDerivedHp(member.ivs ?? BEST_IVS);
  if (member.ivs && member.ivs.hp >> 1 !== ivs.hp >> 1) {
    const message = `${species.name}'s other DVs give it an HP DV of ${ivs.hp >> 1}, not ${member.ivs.hp >> 1}.`;
    return [{ message, mend: { label: `Make it ${ivs.hp >> 1}`, changes: { ivs } } }];
  }
  const message = objections(validator, [{ ...member, nickname: '' }])
    .filter((line) => !QUESTION.test(line) && !ONLY_ON_SHOWDOWN.test(line))
    .join(' ');
  if (message === '') return [];
  return [{ message: message.includes(species.name) ? message : `${species.name}: ${message}` }];
}

export function teamProblems(team: Member[]): TeamProblem[] {
  if (team.length === 0) return [{ place: null, message: 'A team needs at least one Pokémon.' }];
  return team.flatMap((member, place) => memberProblems(member).map((fault) => ({ place, ...fault })));
}

/** Why Showdown would keep out of OU a team that can battle here, in its own words. */
export function ouProblems(team: Member[]): string[] {
  // A line in brackets goes on from the one before.
  const text = objections(ouValidator, team).join('\n').replaceAll('\n(', ' (');
  return text === '' ? [] : [...new Set(text.split('\n'))];
}
