import { Store } from './store.ts';

const read = (): string[] => location.hash.slice(1).split('/').filter(Boolean);

/** The parts of the address after `#/`. It lives in the address so that a reloaded screen comes back to it. */
export const route = new Store(read());

addEventListener('hashchange', () => {
  if (read().join('/') !== route.value.join('/')) route.set(read());
});

export function go(...parts: (string | number)[]): void {
  if (parts.join('/') === route.value.join('/')) return;
  history.replaceState(null, '', `#/${parts.join('/')}`);
  route.set(read());
}
