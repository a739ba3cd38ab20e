import { z } from 'zod';
import type { Result } from '../core/result.ts';
import type { Tasks } from '../core/task.ts';
import { SPECIES } from './dex.ts';
import { completeName, findSpecies, searchSpecies } from './names.ts';
import type { Species } from './species.ts';

export interface PokemonQueries {
  pokedex(input: null): Species[];
  find(typed: string): Result<{ number: number; name: string }>;
  /** Pokédex numbers, for part of a name. */
  complete(typed: string): number[];
  /** Pokédex numbers, for a name, a number, a type or a move. */
  search(typed: string): number[];
}

const typed = z.string().max(1000);
const numbers = (found: Species[]): number[] => found.map(({ number }) => number);

export const queries: Tasks<PokemonQueries> = {
  pokedex: { input: z.null(), run: () => SPECIES },
  find: { input: typed, run: findSpecies },
  complete: { input: typed, run: (text) => numbers(completeName(text)) },
  search: { input: typed, run: (text) => numbers(searchSpecies(text)) },
};
