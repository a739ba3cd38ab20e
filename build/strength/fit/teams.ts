// The battles that the fit learns from: all the kinds that Expert is asked to play or to judge.
import { pick, seededDice, type Dice } from '../../../engine/core/dice.ts';
import type { Pair } from '../../../engine/core/sides.ts';
import { STARTERS } from '../../../engine/league/model.ts';
import { ROAD } from '../../../engine/league/content/road.ts';
import { memberAt, opponentsOf } from '../../../engine/league/members.ts';
import type { Position } from '../../../engine/pokemon/teams/compact/position.ts';
import { ladderTeam } from '../../../engine/pokemon/teams/ladder/complete.ts';
import { READY_MADE } from '../../../engine/pokemon/teams/ready-made.ts';
import { catalog } from '../../../engine/pokemon/teams/sim/catalog.ts';
import { randomTeam } from '../../../engine/pokemon/teams/sim/sets.ts';
import { MAX_TEAM_SIZE, type Member } from '../../../engine/pokemon/teams/team.ts';
import { openingOf } from '../../../engine/pokemon/teams/trial/opening.ts';
import { oddTeams } from '../odd-teams.ts';

const TOURNAMENT_SETS = READY_MADE.flatMap(({ members }) => members);

/** Drawn from all the ready-made teams, so that the fit meets none of them whole. */
function mixedTeam(dice: Dice): Member[] {
  const team = new Map<string, Member>();
  while (team.size < MAX_TEAM_SIZE) {
    const member = pick(dice, TOURNAMENT_SETS);
    team.set(member.species, member);
  }
  return [...team.values()];
}

/** One of the League's opponents, against any Pokémon at that battle's level, with the moves they know by then. */
function leagueTeams(dice: Dice): Pair<Member[]> {
  const stop = dice.roll(ROAD.length) - 1;
  const opponents = opponentsOf({ mode: 'story', starter: pick(dice, STARTERS), stop });
  const recruit = (): Member =>
    memberAt({ species: pick(dice, catalog().species).name, taught: [], moves: null }, ROAD[stop].level);
  return [Array.from({ length: Math.min(MAX_TEAM_SIZE, opponents.length + dice.roll(2) - 1) }, recruit), opponents];
}

function unevenTeams(dice: Dice): Pair<Member[]> {
  const level = 55 + dice.roll(45);
  return [ladderTeam(dice).map((member) => ({ ...member, level })), pick(dice, [randomTeam, ladderTeam])(dice)];
}

/** Of every twenty seeds, eight give ladder teams, three tournament sets, four random teams and three the League's. */
function teamsFor(seed: number, dice: Dice): Pair<Member[]> {
  const kind = seed % 20;
  if (kind < 8) return [ladderTeam(dice), ladderTeam(dice)];
  if (kind < 11) return [mixedTeam(dice), pick(dice, [mixedTeam, ladderTeam])(dice)];
  if (kind < 15) return [randomTeam(dice), randomTeam(dice)];
  if (kind < 18) return leagueTeams(dice);
  return kind < 19 ? unevenTeams(dice) : oddTeams(seed);
}

export const openingFor = (seed: number): Position => openingOf(teamsFor(seed, seededDice(seed)));
