import { MOVE_ROWS, SPECIES_ROWS, TYPE_CHART } from './generated/dex.ts';
import type { Stats, Move, Species } from './species.ts';

const HP_BONUS = 85;
const STAT_BONUS = 30.625;

function statsFrom([hp, ...others]: number[]): Stats {
  const [atk, def, spa, spd, spe] = others.map((base) => base + STAT_BONUS);
  return { hp: hp + HP_BONUS, atk, def, spa, spd, spe };
}

export const MOVES: Move[] = MOVE_ROWS.map(([name, type, category, power, effect]) => ({
  name,
  type,
  category,
  power,
  effect,
}));

/** In the order of the Pokédex. */
export const SPECIES: Species[] = SPECIES_ROWS.map(([name, types, baseStats, moves], index) => ({
  number: index + 1,
  name,
  types,
  stats: statsFrom(baseStats),
  moves: moves.map((move) => MOVES[move]),
}));

const BY_NAME = new Map(SPECIES.map((species) => [species.name, species]));

export function isSpecies(name: string): boolean {
  return BY_NAME.has(name);
}

/** For a name spelled as the Pokédex spells it. `argument` is what the error calls any other. */
export function speciesNamed(name: string, argument = 'species'): Species {
  const species = BY_NAME.get(name);
  if (!species) throw new RangeError(`${argument} must be one of the 151 Kanto species, not ${String(name)}`);
  return species;
}

export function effectiveness(move: Move, defender: Species): number {
  return defender.types.reduce((product, type) => product * (TYPE_CHART[move.type][type] ?? 1), 1);
}
