// The line of enemies being set up, which both the encounter's card and the game master's lists change.
import type { Encounter } from '../../../../engine/party/battle/model.ts';
import type { SavedEncounter } from '../../../../preload/games/library.ts';
import { Store } from '../../../ui/store.ts';
import { library } from '../library/store.ts';

export interface Line {
  enemies: Encounter;
  /** That of the saved encounter that it came from, if any. */
  name: string;
  /** What the last suggestion, removal or saved encounter replaced. */
  before?: Line;
}

export const line = new Store<Line>({ enemies: [], name: '' });

export const sameEnemies = (a: Encounter, b: Encounter): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Takes up a remembered line, under its name if it is a saved encounter. */
export function resumeLine(enemies: Encounter): void {
  if (sameEnemies(enemies, line.value.enemies)) return;
  line.set({
    enemies,
    name: library.value.encounters.find((saved) => sameEnemies(saved.enemies, enemies))?.name ?? '',
  });
}

export function editLine(enemies: Encounter): void {
  line.set({ ...line.value, enemies });
}

/** A change that takes something away, and so can be undone. */
export function replaceLine(enemies: Encounter, name = ''): void {
  line.set({ enemies, name, before: line.value });
}

/** One more at the back of the line. */
export function addEnemy(kind: string): void {
  const { enemies } = line.value;
  const last = enemies.at(-1);
  editLine(
    last?.kind === kind ? enemies.with(-1, { kind, count: (last.count || 0) + 1 }) : [...enemies, { kind, count: 1 }],
  );
}

/** The saved encounter that the line still is. */
export function savedLine(): SavedEncounter | undefined {
  const { name, enemies } = line.value;
  return library.value.encounters.find((saved) => saved.name === name && sameEnemies(saved.enemies, enemies));
}
