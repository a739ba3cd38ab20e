import type { ReactiveControllerHost } from 'lit';
import { meaningsOf } from './keys.ts';
import { whileConnected } from './store.ts';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, with letters in upper case. `*` is any other letter or digit. */
  keys: string[];
  /** Without one it is left out of the list that `?` shows. */
  label?: string;
  /** Whether holding the key down repeats it. */
  repeats?: boolean;
  run(key: string): void;
}

const sources = new Set<() => Shortcut[]>();

/** The shortcuts work, and are listed, while `host` is on the page. */
export function useShortcuts(host: ReactiveControllerHost, shortcuts: () => Shortcut[]): void {
  whileConnected(host, () => {
    sources.add(shortcuts);
    return () => void sources.delete(shortcuts);
  });
}

/** The innermost screen's first. */
export function activeShortcuts(): Shortcut[] {
  return [...sources].toReversed().flatMap((source) => source());
}

function belongsToControl(event: KeyboardEvent): boolean {
  const path = event.composedPath().filter((target) => target instanceof Element);
  if (path.some((element) => element.matches('dialog, select, textarea'))) return true;
  const [target] = path;
  if (target.matches('input:not([type=radio], [type=checkbox], [type=range])')) return true;
  if (target.matches('input') && /^(Arrow|Home|End| )/.test(event.key)) return true;
  return target.matches('button, summary') && (event.key === 'Enter' || event.key === ' ');
}

addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
  const bound = (wanted: string): Shortcut | undefined => activeShortcuts().find(({ keys }) => keys.includes(wanted));
  const meanings = meaningsOf(event);
  const key = meanings.find(bound) ?? meanings[meanings.length - 1];
  const shortcut = bound(key) ?? (/^[\p{L}\d]$/u.test(key) ? bound('*') : undefined);
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run(key);
});
