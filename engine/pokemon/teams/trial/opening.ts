// A battle's first position, written straight into the compact model: the simulator takes longer to start a battle
// than the model takes to play one.
import type { Pair } from '../../../core/sides.ts';
import * as at from '../compact/layout.ts';
import { moveNumber, typeNumber } from '../compact/moves.ts';
import { Position } from '../compact/position.ts';
import { dex } from '../sim/battle.ts';
import { BEST_EVS, BEST_IVS, MAX_MOVES, MAX_TEAM_SIZE, type Member, type Spread } from '../team.ts';

/** With every PP Up, as the simulator gives them. */
const fullPp = (pp: number): number => Math.min(61, (pp * 8) / 5);

function writeMember(record: Int32Array, { species, level, moves, evs = BEST_EVS, ivs = BEST_IVS }: Member): void {
  const { num, types, baseStats } = dex.species.get(species);
  const grown = (stat: keyof Spread): number =>
    Math.floor(((2 * baseStats[stat] + (ivs[stat] & 30) + (evs[stat] >> 2)) * level) / 100);
  record[at.ATTACK] = grown('atk') + 5;
  record[at.DEFENSE] = grown('def') + 5;
  record[at.SPECIAL] = grown('spa') + 5;
  record[at.SPEED] = grown('spe') + 5;
  record[at.TYPES] = typeNumber(types[0]);
  record[at.TYPES + 1] = typeNumber(types[1]);
  record[at.HP] = record[at.MAX_HP] = grown('hp') + level + 10;
  record[at.LEVEL] = level;
  record[at.BASE_SPEED] = baseStats.spe;
  record[at.SPECIES] = num;
  moves.forEach((name, slot) => {
    const { id, pp } = dex.moves.get(name);
    record[at.MOVES + slot] = moveNumber(id);
    record[at.PP + slot] = fullPp(pp);
  });
}

/** `leads` are the places of the two Pokémon that start. */
export function openingOf(teams: Pair<Member[]>, leads: Pair<number> = [0, 0]): Position {
  const position = new Position();
  for (const { side, team, state } of position.trainers) {
    teams[side].forEach((member, place) => writeMember(team[place], member));
    state.set(team[leads[side]].subarray(0, at.PP + MAX_MOVES));
    state[at.ACTIVE] = leads[side];
    state[at.FORM] = side * MAX_TEAM_SIZE + leads[side];
  }
  return position;
}
