// Quick battles of the search against itself, played on the compact model.
import { pick, seededDice, type Dice } from '../../../engine/core/dice.ts';
import type { Position } from '../../../engine/pokemon/teams/compact/position.ts';
import { positionOf } from '../../../engine/pokemon/teams/compact/read.ts';
import { Rolls } from '../../../engine/pokemon/teams/compact/rolls.ts';
import { CHOICES, listChoices, openChoices, playTurn } from '../../../engine/pokemon/teams/compact/turn.ts';
import { READY_MADE } from '../../../engine/pokemon/teams/ready-made.ts';
import { drawWeighted } from '../../../engine/core/mixes.ts';
import { Tree, type Weights } from '../../../engine/pokemon/teams/search/tree.ts';
import { drawSeed, startBattle } from '../../../engine/pokemon/teams/sim/battle.ts';
import { randomTeam, setOf } from '../../../engine/pokemon/teams/sim/sets.ts';
import { MAX_TEAM_SIZE, type Member } from '../../../engine/pokemon/teams/team.ts';
import { oddTeams } from '../odd-teams.ts';

const LONGEST = 250;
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

/** Of every twelve seeds, six give random teams, three tournament sets, two an uneven match and one odd teams. */
function teamsFor(seed: number, dice: Dice): Member[][] {
  const kind = seed % 12;
  if (kind < 6) return [randomTeam(dice), randomTeam(dice)];
  if (kind < 9) return [mixedTeam(dice), mixedTeam(dice)];
  if (kind === 11) return oddTeams(seed);
  const level = 55 + dice.roll(45);
  return [mixedTeam(dice).map((member) => ({ ...member, level })), kind === 9 ? randomTeam(dice) : mixedTeam(dice)];
}

export function openingFor(seed: number): Position {
  const dice = seededDice(seed);
  const sets = teamsFor(seed, dice).map((team) => team.map(setOf));
  return positionOf(startBattle(sets, drawSeed(dice)));
}

export interface Searched {
  /** The first side's. */
  chance: number;
  /** By side and choice. */
  visits: Float32Array;
}

/** Plays `position` to its end, telling `watch` of each decision. Gives the first side's score. */
export function playQuickly(
  position: Position,
  weights: Weights,
  playouts: number,
  dice: Dice,
  watch: (searched: Searched) => void,
): number {
  const rolls = new Rolls(dice);
  const budget = 3 * playouts;
  for (let step = 0; step < LONGEST && position.result < 0; step++) {
    const tree = new Tree(position, weights, rolls, budget);
    let total = 0;
    let count = 0;
    for (; count < playouts && tree.positions < budget; count++) total += tree.playOut();
    const visits = tree.visits.slice(0, 2 * CHOICES);
    watch({ chance: total / count, visits });
    const [first, second] = position.trainers.map((trainer) => {
      const choices = listChoices(openChoices(trainer));
      const shares = choices.map((choice) => visits[trainer.side * CHOICES + choice] ** 3);
      return choices[drawWeighted(dice, shares)];
    });
    playTurn(position, first, second, rolls);
  }
  return position.result < 0 ? 0.5 : position.result;
}
