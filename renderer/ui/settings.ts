import type { Json, Preferences, Settings } from '../../preload/calls/settings.ts';
import { attempt, call, request } from './bridge.ts';
import { shapedLike } from './same-shape.ts';
import { Store } from './store.ts';

export const settings = new Store<Settings>({ theme: 'system', animation: 'normal', sound: false, remembered: {} });

export async function loadSettings(): Promise<void> {
  settings.set(await request('settings.get', null));
}

export async function setPreferences(changes: Partial<Preferences>): Promise<void> {
  settings.set((await attempt('settings.set', changes)) ?? settings.value);
}

/** What was last remembered under `key`, as far as it is shaped like `fallback`. */
export function recall<T>(key: string, fallback: T): T {
  return (shapedLike(fallback, settings.value.remembered[key]) ?? fallback) as T;
}

/** A convenience, not the player's data: it takes effect even when it cannot be saved. */
export function remember(key: string, value: unknown): void {
  settings.set({ ...settings.value, remembered: { ...settings.value.remembered, [key]: value as Json } });
  void call('settings.remember', { key, value: value as Json });
}
