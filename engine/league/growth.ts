// Evolutions and learnable moves, as the simulator's data has them.
import type { Species } from '@pkmn/sim';
import { dex } from '../pokemon/teams/sim/battle.ts';
import { TRADE } from './content/offers.ts';

const originals = (names: string[]): Species[] =>
  names.map((name) => dex.species.get(name)).filter(({ gen }) => gen === 1);

/** What a species has grown into by this level. */
export function formAt(name: string, level: number): Species {
  const species = dex.species.get(name);
  const next = originals(species.evos).find(({ evoType, evoLevel = Infinity }) => !evoType && evoLevel <= level);
  return next ? formAt(next.name, level) : species;
}

/** The stone or the trade that evolves into this species, if it takes one. */
const itemFor = ({ evoType, evoItem }: Species): string | undefined => (evoType === 'trade' ? TRADE : evoItem);

export const itemsFor = ({ evos }: Species): string[] => originals(evos).flatMap((next) => itemFor(next) ?? []);

export function evolvedBy({ evos }: Species, item: string): Species | undefined {
  return originals(evos).find((next) => itemFor(next) === item);
}

/** What it can still become, each with the level or the item that it takes. */
export function evolutionsOf({ evos }: Species): { into: string; level: number | null; item: string | null }[] {
  return originals(evos).map((next) => ({
    into: next.name,
    level: next.evoLevel ?? null,
    item: itemFor(next) ?? null,
  }));
}

/** Its first form to its present one. */
export function lineOf(species: Species): Species[] {
  return [...originals([species.prevo]).flatMap(lineOf), species];
}

/** Each move with the ways to learn it, such as `1L12` for level 12 and `1M` for a machine. */
function sourcesOf({ id }: Species): [string, string[]][] {
  return Object.entries(dex.species.getLearnsetData(id).learnset ?? {});
}

export function levelMoves(species: Species, level: number): string[] {
  const isDue = (source: string): boolean => source.startsWith('1L') && Number(source.slice(2)) <= level;
  const due = lineOf(species)
    .flatMap(sourcesOf)
    .filter(([, sources]) => sources.some(isDue));
  return [...new Set(due.map(([id]) => dex.moves.get(id).name))];
}

export function takesMachine(species: Species, move: string): boolean {
  return sourcesOf(species).some(([id, sources]) => id === dex.moves.get(move).id && sources.includes('1M'));
}
