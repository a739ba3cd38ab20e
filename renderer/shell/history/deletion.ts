import { titleOf } from '../../../engine/core/seats.ts';
import { listOf, plural } from '../../../engine/core/words.ts';
import type { MatchListing } from '../../../preload/calls/matches.ts';
import { attempt } from '../../ui/bridge.ts';
import { askPlayer } from '../../ui/dialog.ts';
import { recall, remember } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { noteChange } from './changes.ts';

const KEY = 'history.keepResults';
const MOST_NAMED = 2;

export const keepsResults = (): boolean => recall(KEY, false);
export const setKeepsResults = (value: boolean): void => remember(KEY, value);

function nameAll(matches: MatchListing[]): string {
  const titles = matches.slice(0, MOST_NAMED).map(({ seats }) => `“${titleOf(seats)}”`);
  const rest = matches.length - titles.length;
  return listOf(rest > 0 ? [...titles, plural(rest, 'more match', 'more matches')] : titles);
}

/** Asks first if more than the matches would be lost, and offers Undo. */
export async function deleteMatches(matches: MatchListing[]): Promise<void> {
  const ids = matches.map(({ id }) => id);
  const warnings = await Promise.all(ids.map((id) => attempt('history.deletionWarning', { id })));
  const warning = warnings.filter(Boolean).join(' ');
  if (warning && (await askPlayer(`Delete ${nameAll(matches)}?`, warning, ['Delete'])) === null) return;

  const keepResults = keepsResults();
  const deleted = await attempt('history.delete', { ids, keepResults });
  noteChange();
  if (deleted === undefined) return;
  const undo = async (): Promise<void> => {
    for (const id of ids) await attempt('history.undelete', { id });
    noteChange();
  };
  const kept = keepResults && matches.some(({ outcome }) => outcome) ? ' The standings keep the results.' : '';
  toast(`Deleted ${nameAll(matches)}.${kept}`, { undo });
}
