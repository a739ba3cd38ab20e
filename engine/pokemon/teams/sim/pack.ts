// A snapshot is saved with every step, and much of it is the same for all twelve Pokémon. That part is kept once.
import type { Snapshot } from './battle.ts';

type Fields = Record<string, unknown>;
type SideRecord = Fields & { pokemon: Fields[] };

function withEachPokemon(snapshot: Snapshot, change: (pokemon: Fields) => Fields): Snapshot {
  const sides = snapshot.sides.map((side: SideRecord) => ({ ...side, pokemon: side.pokemon.map(change) }));
  return { ...snapshot, sides };
}

export function pack(snapshot: Snapshot): string {
  const [first, ...others]: Fields[] = snapshot.sides.flatMap((side: SideRecord) => side.pokemon);
  const isShared = ([key, value]: [string, unknown]): boolean =>
    typeof value !== 'object' || value === null ? others.every((other) => other[key] === value) : false;
  const shared = Object.fromEntries(Object.entries(first).filter(isShared));
  const own = (pokemon: Fields): Fields =>
    Object.fromEntries(Object.entries(pokemon).filter(([key]) => !(key in shared)));
  return JSON.stringify({ shared, rest: withEachPokemon(snapshot, own) });
}

export function unpack(text: string): Snapshot {
  const { shared, rest } = JSON.parse(text);
  return withEachPokemon(rest, (own) => ({ ...shared, ...own }));
}
