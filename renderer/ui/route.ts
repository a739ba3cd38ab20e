import { findDeep, focusedElement } from './focus.ts';
import { Store } from './store.ts';

const read = (): string[] => location.hash.slice(1).split('/').filter(Boolean);

/** The parts of the address after `#/`. It lives in the address so that a reloaded screen comes back to it. */
export const route = new Store(read());

addEventListener('hashchange', () => route.set(read()));

/** Notes where a screen has got to, without building it anew. */
export function replaceAddress(...parts: (string | number)[]): void {
  history.replaceState(null, '', `#/${parts.join('/')}`);
}

const MOST_REMEMBERED = 50;
const behind: string[][] = [];
const ahead: string[][] = [];

function show(parts: (string | number)[]): void {
  replaceAddress(...parts);
  route.set(read());
}

export function go(...parts: (string | number)[]): void {
  if (parts.join('/') === read().join('/')) return;
  if (behind.push(read()) > MOST_REMEMBERED) behind.shift();
  ahead.length = 0;
  show(parts);
}

function travel(from: string[][], to: string[][], fallback?: string[]): void {
  const place = from.pop() ?? fallback;
  if (!place || place.join('/') === read().join('/')) return;
  to.push(read());
  show(place);
}

/** Alt with an arrow, and the mouse's side buttons, go back and forward as in a browser. */
export function followBackAndForward(): void {
  const step = (event: Event, isBack: boolean): void => {
    event.preventDefault();
    if (findDeep(document.body, 'dialog[open]')) return;
    if (isBack) travel(behind, ahead, []);
    else travel(ahead, behind);
  };
  addEventListener('keydown', (event) => {
    // On a Mac these keys move the caret by a word.
    const isEditing = navigator.userAgent.includes('Mac') && focusedElement()?.matches('input, textarea');
    if (event.altKey && !event.repeat && !isEditing && /^Arrow(Left|Right)$/.test(event.key))
      step(event, event.key === 'ArrowLeft');
  });
  addEventListener('mouseup', (event) => [3, 4].includes(event.button) && step(event, event.button === 3));
}
