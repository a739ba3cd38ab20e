import { Store } from '../../ui/store.ts';

/** Counts deletions, changes of name and their undoing, which may come after the tab that made them has gone. */
export const changes = new Store(0);

export const noteChange = (): void => changes.set(changes.value + 1);
