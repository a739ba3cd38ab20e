import { plural, capitalize, listOf } from '../../core/words.ts';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from '../tables.ts';
import type { Encounter, FoeRun } from './model.ts';

export interface Foe {
  kind: EnemyKind;
  hp: number;
}

export function freshFoes(encounter: Encounter): FoeRun[] {
  return encounter.map(({ kind, count }) => ({ kind, hp: ENEMIES[kind].hp, count }));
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

/** Enemies are numbered by their place in the line. */
export function foeName(foes: Foe[], index: number): string {
  return capitalize(foes[index].kind) + (foes.length > 1 ? ` ${index + 1}` : '');
}

export function countFoes(runs: { count: number }[]): number {
  return runs.reduce((sum, { count }) => sum + count, 0);
}

/** As in "3 goblins and 1 dragon". */
export function describeFoes(runs: { kind: EnemyKind; count: number }[]): string {
  const parts = ENEMY_KINDS.flatMap((kind) => {
    const count = countFoes(runs.filter((run) => run.kind === kind));
    return count > 0 ? [plural(count, kind)] : [];
  });
  return listOf(parts);
}
