import { sumBy } from '../../core/numbers.ts';
import { capitalize, formatNumber, listOf, plural } from '../../core/words.ts';
import type { Monsters } from '../monsters/model.ts';
import type { Encounter, FoeRun } from './model.ts';

const MOST_NAMED = 4;

export interface Foe {
  kind: string;
  hp: number;
}

export function freshFoes(encounter: Encounter, monsters: Monsters): FoeRun[] {
  return encounter.map(({ kind, count }) => ({ kind, hp: monsters[kind].hp, count }));
}

export function expandFoes(runs: FoeRun[]): Foe[] {
  return runs.flatMap(({ kind, hp, count }) => Array.from({ length: count }, () => ({ kind, hp })));
}

export function compressFoes(foes: Foe[]): FoeRun[] {
  const runs: FoeRun[] = [];
  for (const { kind, hp } of foes) {
    const last = runs.at(-1);
    if (last?.kind === kind && last.hp === hp) last.count++;
    else runs.push({ kind, hp, count: 1 });
  }
  return runs;
}

interface Line {
  foes: Foe[];
  monsters: Monsters;
  mode?: string;
  isNumberedByPlace?: true;
}

/** Enemies that share a name are numbered among themselves. */
export function foeNames({ foes, monsters, mode, isNumberedByPlace }: Line): string[] {
  const names = foes.map(({ kind }) => capitalize(monsters[kind].name));
  if (isNumberedByPlace || mode === 'expedition') {
    return names.map((name, place) => (names.length > 1 ? `${name} ${place + 1}` : name));
  }
  const counts = new Map<string, number>();
  const numbers = names.map((name) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name));
  return names.map((name, place) => (counts.get(name) === 1 ? name : `${name} ${numbers[place]}`));
}

/** A round of 1,000 attacks asks for as many names, and its line does not change meanwhile. */
const namesByLine = new WeakMap<Foe[], string[]>();

export function foeName(line: Line, place: number): string {
  const known = namesByLine.get(line.foes);
  const names = known?.length === line.foes.length ? known : foeNames(line);
  namesByLine.set(line.foes, names);
  return names[place];
}

export function countFoes(runs: { count: number }[]): number {
  return sumBy(runs, ({ count }) => count);
}

/** As in "3 goblins and 1 dragon". Nobody can guess the plural of a player's own, so those are "3 × Bog witch". */
export function describeFoes(runs: Encounter, monsters: Monsters): string {
  const parts = Object.entries(monsters).flatMap(([kind, { name, plural: several }]) => {
    const count = countFoes(runs.filter((run) => run.kind === kind));
    if (count === 0) return [];
    return several ? plural(count, name, several) : count === 1 ? name : `${formatNumber(count)} × ${name}`;
  });
  return listOf(parts.length > MOST_NAMED ? [...parts.slice(0, MOST_NAMED - 1), 'others'] : parts);
}
