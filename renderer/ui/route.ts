import { Store } from './store.ts';

const read = (): string[] => location.hash.slice(1).split('/').filter(Boolean);

/** The parts of the address after `#/`. It lives in the address so that a reloaded screen comes back to it. */
export const route = new Store(read());

addEventListener('hashchange', () => route.set(read()));

/** Notes where a screen has got to, without building it anew. */
export function replaceAddress(...parts: (string | number)[]): void {
  history.replaceState(null, '', `#/${parts.join('/')}`);
}

export function go(...parts: (string | number)[]): void {
  if (parts.join('/') === read().join('/')) return;
  replaceAddress(...parts);
  route.set(read());
}
