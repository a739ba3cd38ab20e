import type { Migration } from '../../core/game.ts';

export const migrations: Migration[] = [
  {
    options: (older: object) => ({ ...older, hidden: false }),
    state: (older: object) => ({ ...older, seen: null }),
    changesPlay: true,
  },
];
