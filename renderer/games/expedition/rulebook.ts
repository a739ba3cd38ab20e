import type { Rulebook } from '../../../engine/expedition/queries.ts';
import { query } from '../../ui/bridge.ts';
import { Store } from '../../ui/store.ts';
import { EXPEDITION } from './id.ts';

/** The glossary, the tiers and all that can be met. Null until it has loaded. */
export const rulebook = new Store<Rulebook | null>(null);

export async function loadRulebook(): Promise<Rulebook> {
  const loaded = rulebook.value ?? (await query(EXPEDITION, 'rulebook', null));
  rulebook.set(loaded);
  return loaded;
}
