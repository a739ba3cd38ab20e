import { html, type TemplateResult } from 'lit';
import labIcon from '~icons/lucide/flask-conical';
import type { Situation } from '../../../../engine/pokemon/teams/situation/model.ts';
import type { SavedPosition } from '../../../../preload/games/lab.ts';
import { icon } from '../../../ui/icon.ts';
import { Mirror } from '../../../ui/mirror.ts';
import { go } from '../../../ui/route.ts';
import { Store } from '../../../ui/store.ts';

/** The positions that led to the one on the Lab's board, which is the last. They are kept while the app runs. */
export const trail = new Store<Situation[]>([]);

/** What the player should know of where the trail began, such as which of its moves are guesses. */
export const origin = new Store('');

export const savedPositions = new Mirror<SavedPosition[]>([]);

export const advanceTo = (situation: Situation): void => trail.set([...trail.value, situation]);

function openInLab(situation?: Situation, about = ''): void {
  if (!situation) return;
  origin.set(about);
  trail.set([situation]);
  go('pokemon', 'lab');
}

export async function showNewestPosition(): Promise<void> {
  if (await savedPositions.change('lab.positions', null)) openInLab(savedPositions.value.at(-1)?.situation);
}

/** `situation` gives nothing if it has said why there is none. */
export function labButton(
  situation: () => Situation | Promise<Situation | undefined>,
  isOver: boolean,
  about?: string,
): TemplateResult {
  return html`<button
    class="small"
    aria-disabled=${isOver}
    @click=${async () => isOver || openInLab(await situation(), about)}
  >
    ${icon(labIcon)} Open in the Lab
  </button>`;
}
