import type { MoveCard } from '../model.ts';
import { cardOf } from './board.ts';
import { MOVES, SPECIES, validator } from './legality.ts';

export interface CatalogEntry {
  number: number;
  name: string;
  types: string[];
  /** Each can be learnt, though not always together or at every level. */
  moves: string[];
}

/** What the team builder offers. */
export interface Catalog {
  species: CatalogEntry[];
  moves: (MoveCard & { about: string })[];
}

let made: Catalog | undefined;

export function catalog(): Catalog {
  return (made ??= {
    species: SPECIES.map((species) => ({
      number: species.num,
      name: species.name,
      types: [...species.types],
      moves: MOVES.filter((move) => !validator.checkCanLearn(move, species)).map(({ name }) => name),
    })),
    moves: MOVES.map((move) => ({ ...cardOf(move, move.pp, move.pp), about: move.shortDesc })),
  });
}
