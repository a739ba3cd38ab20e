import fs from 'node:fs';
import { Dex } from '@pkmn/dex';
import { parse } from 'csv-parse/sync';

const dex = Dex.forGen(5);
/** For moves whose power the video games work out during the battle. */
const FIXED_POWERS: Record<string, number> = { Return: 50, Frustration: 50, Flail: 50, 'Super Fang': 50 };
/** By the code that the dex keeps in `damageTaken`. */
const MULTIPLIERS = [1, 2, 0.5, 0];

function readRows(file: string): string[][] {
  return parse(fs.readFileSync(new URL(`data/${file}`, import.meta.url)), { from: 2 });
}

function moveRow(name: string, statMoves: string[][]): unknown[] {
  const { exists, type, category, basePower } = dex.moves.get(name);
  const power = FIXED_POWERS[name] ?? basePower;
  const effect = statMoves.find(([move]) => move === name);
  if (!exists || (power === 0 && !effect)) throw new Error(`The move ${name} has neither a power nor a listed effect.`);
  const row = [name, type, category.toLowerCase(), power];
  return effect?.[1] ? [...row, { target: effect[1], stat: effect[2], stages: Number(effect[3]) }] : row;
}

function speciesRow([number, name, ...moves]: string[], moveNames: string[]): unknown[] {
  const { num, types, baseStats } = dex.species.get(name);
  if (num !== Number(number)) throw new Error(`The dex has no species ${number} named ${name}.`);
  const { hp, atk, def, spa, spd, spe } = baseStats;
  return [name, types, [hp, atk, def, spa, spd, spe], moves.map((move) => moveNames.indexOf(move))];
}

/** By attacking and then defending type, leaving out the pairs that are neutral. */
function typeChart(): Record<string, Record<string, number>> {
  const types = dex.types.all().filter(({ isNonstandard }) => !isNonstandard);
  return Object.fromEntries(
    types.map((attack) => {
      const pairs = types.map(({ name, damageTaken }) => [name, MULTIPLIERS[damageTaken[attack.name]]]);
      return [attack.name, Object.fromEntries(pairs.filter(([, multiplier]) => multiplier !== 1))];
    }),
  );
}

/** The source of engine/pokemon/generated/dex.ts. */
export function dexModule(): string {
  const movesets = readRows('movesets.csv');
  const statMoves = readRows('stat-moves.csv');
  const moveNames = [...new Set(movesets.flatMap((row) => row.slice(2)))];
  return `import type { MoveRow, SpeciesRow, TypeChart } from '../species.ts';
export const MOVE_ROWS: MoveRow[] = ${JSON.stringify(moveNames.map((name) => moveRow(name, statMoves)))};
export const SPECIES_ROWS: SpeciesRow[] = ${JSON.stringify(movesets.map((row) => speciesRow(row, moveNames)))};
export const TYPE_CHART: TypeChart = ${JSON.stringify(typeChart())};
`;
}
