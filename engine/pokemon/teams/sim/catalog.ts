import type { Move } from '@pkmn/sim';
import { describedMove, type KnownMove } from '../move-text.ts';
import { BEST_EVS, BEST_IVS, type Spread } from '../team.ts';
import { cardOf } from './board.ts';
import { learnableMoves, MOVES, SPECIES } from './legality.ts';
import { suggestedMoves } from './suggested.ts';

export interface CatalogEntry {
  number: number;
  name: string;
  types: string[];
  /** Each can be learnt, though not always together or at every level. */
  moves: string[];
  /** A good set at level 100. */
  suggested: string[];
}

/** What the team builder offers. */
export interface Catalog {
  /** What a Pokémon has unless it says otherwise. */
  best: { evs: Spread; ivs: Spread };
  species: CatalogEntry[];
  moves: KnownMove[];
}

/** A move outside a battle, with all its PP. */
export const knownMove = (move: Move): KnownMove => describedMove(cardOf(move, move.pp, move.pp), move.shortDesc);

let made: Catalog | undefined;

export function catalog(): Catalog {
  return (made ??= {
    best: { evs: BEST_EVS, ivs: BEST_IVS },
    species: SPECIES.map((species) => ({
      number: species.num,
      name: species.name,
      types: [...species.types],
      moves: learnableMoves(species),
      suggested: suggestedMoves(species),
    })),
    moves: MOVES.map(knownMove),
  });
}
