// Leaves out of a bundle the simulator's tables for later generations, which are most of its size.
import { pathToFileURL } from 'node:url';
import { Dex } from '@pkmn/sim';
import type { Plugin } from 'vite';

type Table = Record<string, unknown>;

const DATA = /@pkmn\/sim\/build\/esm\/data\/(.*)\.mjs$/;
const RANDOMS = /@pkmn\/randoms\/build\/index\.mjs$/;
/** Each generation's sets for Random Battle are one line. Those of generation 1 come right after its file's name. */
const LATER_RANDOM_SETS = /(?<!\/\/ src\/gen1\.ts\n)^(var random\w+JSON\d* = ).*$/gm;

/** Generation 1 inherits from generation 2, and legality follows evolutions into it. */
function isEarlySpecies(id: string): boolean {
  const { gen, forme } = Dex.species.get(id);
  return gen <= 2 && !forme;
}

/** The tables that are plain data, and which of their entries to keep. The first match counts. */
const KEPT: [RegExp, (id: string) => boolean][] = [
  [/^mods\/gen2\/(learnsets|legality)$/, () => true],
  [/(learnsets|legality|pokemongo|text\/abilities|text\/items)$/, () => false],
  [/^text\/moves$/, (id) => Dex.moves.get(id).gen === 1],
  [/(pokedex|formats-data)$/, isEarlySpecies],
];

export function trimSimulator(): Plugin {
  return {
    name: 'trim-simulator',
    async load(file) {
      const keeps = KEPT.find(([pattern]) => pattern.test(DATA.exec(file)?.[1] ?? ''))?.[1];
      if (!keeps) return null;
      // The query gives a fresh copy: the simulator changes the tables that it has loaded.
      const tables: Record<string, Table> = await import(`${pathToFileURL(file)}?untouched`);
      const trimmed = (table: Table): Table => Object.fromEntries(Object.entries(table).filter(([id]) => keeps(id)));
      return Object.entries(tables)
        .map(([name, table]) => `export const ${name} = ${JSON.stringify(trimmed(table))};`)
        .join('\n');
    },
    transform: (code, file) =>
      RANDOMS.test(file) ? { code: code.replace(LATER_RANDOM_SETS, '$1{};'), map: null } : null,
  };
}
