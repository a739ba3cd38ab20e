// Why a described position cannot arise in a battle.
import { quote } from '../../../core/text.ts';
import { listOf } from '../../../core/words.ts';
import { findMove, findSpecies, moveProblems } from '../sim/legality.ts';
import type { Status } from '../team.ts';
import { MOST_SLEPT, REST_TURNS } from './build.ts';
import type { Squad, Situation, Standing } from './model.ts';

const IMMUNE: Partial<Record<Status, [type: string, word: string]>> = {
  brn: ['Fire', 'burned'],
  frz: ['Ice', 'frozen'],
  psn: ['Poison', 'poisoned'],
  tox: ['Poison', 'poisoned'],
};
/** A Pokémon with one of these may come by any move. */
const BORROWING = ['Metronome', 'Mimic', 'Mirror Move', 'Transform'];

const mayUse = ({ member }: Standing, move: string): boolean =>
  [move, ...BORROWING].some((name) => member.moves.some((own) => findMove(own)?.name === name));

function standingProblems(standing: Standing): string[] {
  const { member, status, health, slept, isResting } = standing;
  const { species } = member;
  const [type = '', word = ''] = (status && IMMUNE[status]) ?? [];
  if (health === 0) return [];
  if (findSpecies(species)?.types.includes(type))
    return [`${species} is of the ${type} type, so it cannot be ${word}.`];
  if (status !== 'slp') return [];
  if (isResting && !mayUse(standing, 'Rest')) return [`${species} does not know Rest.`];
  if (isResting && slept >= REST_TURNS) return [`${species} would have woken: Rest lasts ${REST_TURNS} turns.`];
  return slept > MOST_SLEPT ? [`${species} would have woken: sleep lasts at most ${MOST_SLEPT + 1} turns.`] : [];
}

function clauseProblems({ team }: Squad): string[] {
  const clauses = [
    ['slp', 'asleep: the Sleep Clause allows one, apart from those that used Rest'],
    ['frz', 'frozen: the Freeze Clause allows one'],
  ];
  return clauses.flatMap(([status, words]) => {
    const struck = team.filter((one) => one.health > 0 && one.status === status && !one.isResting);
    return struck.length > 1 ? `${listOf(struck.map(({ member }) => member.species))} cannot all be ${words}.` : [];
  });
}

function passingProblems({ team, active, passing }: Squad): string[] {
  const out = team[active];
  const needs: [isThere: boolean, move: string][] = [
    [passing.flags.includes('reflect'), 'Reflect'],
    [passing.flags.includes('lightscreen'), 'Light Screen'],
    [passing.flags.includes('mustrecharge'), 'Hyper Beam'],
    [Boolean(passing.substitute), 'Substitute'],
  ];
  return needs
    .filter(([isThere, move]) => isThere && out.health > 0 && !mayUse(out, move))
    .map(([, move]) => `${out.member.species} does not know ${move}, and only its own would count.`);
}

/** What keeps `battleOf` from making a battle of it. Other formats allow other sets, so legality plays no part. */
export function unknownNames({ squads }: Situation): string[] {
  return squads.flatMap(({ team, passing, lastMove }) => {
    const members = team.map(({ member }) => member);
    const named = [passing.charging, passing.rampaging, passing.mimicked, passing.holding?.move, lastMove];
    const moves = [...members.flatMap((member) => member.moves), ...named.flatMap((name) => name ?? [])];
    return [
      ...members
        .filter(({ species }) => !findSpecies(species))
        .map(({ species }) => `${quote(species)} is no Pokémon.`),
      ...members.filter((member) => member.moves.length === 0).map(({ species }) => `${species} needs a move.`),
      ...moves.filter((move) => !findMove(move)).map((move) => `${quote(move)} is not a generation 1 move.`),
    ];
  });
}

/** Random Battle deals levels and sets that no cartridge has, so a move need only be one that its species can learn. */
function setProblems({ member }: Standing): string[] {
  const species = findSpecies(member.species);
  return species ? moveProblems(species, member.moves) : [];
}

/** Each begins with the name of the side that is at fault. */
export function situationProblems(situation: Situation, names: readonly string[]): string[] {
  const found = situation.squads.flatMap((squad, side) =>
    [
      ...squad.team.flatMap(setProblems),
      ...squad.team.flatMap(standingProblems),
      ...clauseProblems(squad),
      ...passingProblems(squad),
    ].map((message) => `${names[side]}: ${message}`),
  );
  return found.length > 0 ? found : unknownNames(situation);
}
