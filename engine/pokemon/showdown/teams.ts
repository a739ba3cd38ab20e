// Each side's whole team: all that the log shows, then what is known from elsewhere, and guesses for the rest.
import { Refusal } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { listOf, plural } from '../../core/words.ts';
import { completeTeam, usageFor, type Picker } from '../teams/ladder/complete.ts';
import type { Usage } from '../teams/ladder/usage.ts';
import { findMove, findSpecies } from '../teams/sim/legality.ts';
import { MAX_MOVES, type Member } from '../teams/team.ts';
import type { Guess } from '../teams/types.ts';
import type { LoggedSide } from './log/read.ts';
import type { Shown } from './log/roster.ts';
import type { Known } from './model.ts';
import { trainedTo } from './training.ts';

export interface GuessedTeam {
  /** Those that appeared come first, in that order. In each, the moves that are sure come first. */
  members: Member[];
  guesses: Guess[];
}

/** Showdown gives an onlooker health out of 100, and once gave it in the 48 pixels of the cartridge's bar. */
export const isInPercent = ({ shown }: LoggedSide): boolean => shown.every(({ maxHp }) => [100, 48].includes(maxHp));

const misfit = (message: string): Refusal => new Refusal('misfit', `That team does not fit the replay. ${message}`);

function spelled(member: Member): Member {
  const species = findSpecies(member.species)?.name;
  const unknown = species ? member.moves.find((move) => !findMove(move)) : member.species;
  if (!species || unknown !== undefined) throw misfit(`Generation 1 has no ${quote(unknown ?? '')}.`);
  return { ...member, species, moves: [...new Set(member.moves.flatMap((move) => findMove(move)?.name ?? []))] };
}

/** Takes out of `told` the one that is most like `shown`. */
function takeLike(shown: Shown, told: Member[]): Member | undefined {
  const alike = told.filter(({ species }) => species === shown.species);
  const fitting = alike.filter(({ moves }) => shown.moves.every((move) => moves.includes(move)));
  const found = fitting.find(({ nickname }) => nickname === shown.nickname) ?? fitting.at(0) ?? alike.at(0);
  return found && told.splice(told.indexOf(found), 1)[0];
}

function joined(logged: Member, told: Member, isWhole: boolean): Member {
  const { species, level, nickname } = logged;
  const lacking = logged.moves.filter((move) => !told.moves.includes(move));
  const moves = isWhole ? told.moves : [...lacking, ...told.moves];
  if (isWhole && lacking.length > 0) throw misfit(`${species} used ${listOf(lacking)}, which this one does not know.`);
  if (isWhole && told.level !== level) throw misfit(`${species} was at level ${level}, not ${told.level}.`);
  if (moves.length > MAX_MOVES) throw misfit(`With those that it used, ${species} would have too many moves.`);
  return isWhole ? { ...told, nickname } : { ...logged, moves };
}

/** The Pokémon that are no guess, each with the moves that are none. */
export function sureMembers(side: LoggedSide, known: Known | null): Member[] {
  const isWhole = known !== null && known.source !== 'typed';
  const told = (known?.members ?? []).map(spelled);
  const appeared = side.shown.map((shown) => {
    const { species, nickname, level, moves, maxHp } = shown;
    const member = { species, nickname, level, moves };
    const logged = isInPercent(side) ? member : trainedTo(member, { hp: maxHp });
    const same = takeLike(shown, told);
    if (!same && isWhole) throw misfit(`${side.name} sent out ${shown.species}, which is not in it.`);
    return same ? joined(logged, same, isWhole) : logged;
  });
  const members = [...appeared, ...told];
  if (members.length > side.size || (isWhole && members.length < side.size))
    throw misfit(`${side.name} had ${plural(side.size, 'Pokémon', 'Pokémon')}, not ${members.length}.`);
  const idle = isWhole && members.find(({ moves }) => moves.length === 0);
  if (idle) throw misfit(`${idle.species} needs at least one move.`);
  const previewed = side.previewed.filter(({ species }) => members.every((member) => member.species !== species));
  // A preview may list more than were brought.
  return side.previewed.length > side.size ? members : [...members, ...previewed].slice(0, side.size);
}

/** Throws a Refusal if what is `known` contradicts the log. */
export function teamOf(side: LoggedSide, known: Known | null, pick: Picker, ladder?: Usage): GuessedTeam {
  const sure = sureMembers(side, known);
  const isWhole = known !== null && known.source !== 'typed';
  const members = isWhole ? sure : completeTeam(sure, side.size, pick, usageFor(sure, ladder));
  const guesses = members.map(({ moves }, place) => ({
    isGuess: place >= sure.length,
    moves: moves.slice(sure[place]?.moves.length ?? 0),
  }));
  return { members, guesses };
}

/** Another guess at the same team, in which all that is sure keeps its place. */
export function guessedAgain({ members, guesses }: GuessedTeam, pick: Picker): Member[] {
  const sure = members
    .map((member, place) => ({ ...member, moves: member.moves.filter((move) => !guesses[place].moves.includes(move)) }))
    .filter((_, place) => !guesses[place].isGuess);
  const again = completeTeam(sure, members.length, pick);
  return again.map((member, place) => (guesses[place].moves.length > 0 ? member : members[place]));
}
