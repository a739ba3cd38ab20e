import { pick, seededDice, type Dice } from '../../engine/core/dice.ts';
import { bothSides, type Pair } from '../../engine/core/sides.ts';
import { catalog } from '../../engine/pokemon/teams/sim/catalog.ts';
import { teamProblems } from '../../engine/pokemon/teams/sim/legality.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, type Member } from '../../engine/pokemon/teams/team.ts';

function oddMember(dice: Dice): Member {
  const species = pick(dice, catalog().species);
  const moves = new Set(Array.from({ length: dice.roll(MAX_MOVES) }, () => pick(dice, species.moves)));
  const member = { species: species.name, nickname: '', level: 50 + dice.roll(50), moves: [...moves] };
  return teamProblems([member]).length === 0 ? member : oddMember(dice);
}

/** Legal teams of any size with any moves. Random Battle teams are too sensible to trap or to run out of PP. */
export function oddTeams(seed: number): Pair<Member[]> {
  const dice = seededDice(-seed);
  return bothSides(() => Array.from({ length: dice.roll(MAX_TEAM_SIZE) }, () => oddMember(dice)));
}
