import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import trashIcon from '~icons/lucide/trash-2';
import restoreIcon from '~icons/lucide/undo-2';
import { plural } from '../../../engine/core/words.ts';
import type { DeletedThing } from '../../../preload/calls/trash.ts';
import { attempt, request } from '../../ui/bridge.ts';
import { timeAgo } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { busyState, emptyState, failedState } from '../../ui/states.ts';
import { toast } from '../../ui/toasts.ts';
import { View } from '../../ui/view.ts';
import { changes, noteChange } from './changes.ts';

const DAY_MS = 86_400_000;

/** "Recently deleted": whatever can still be brought back. */
@customElement('dh-deleted')
export class Deleted extends View {
  static override styles = css`
    li {
      padding-block: var(--space-2);
    }
    li + li {
      border-top: 1px solid var(--line);
    }
  `;

  private readonly changes = changes.watch(this);
  private readonly things = new Task(this, {
    args: () => [this.changes.value],
    task: () => request('trash.list', null),
  });

  private async restore({ kind, id, name }: DeletedThing): Promise<void> {
    if (await attempt('trash.restore', { kind, id })) toast(`${name} is back.`);
    noteChange();
  }

  private renderThing(thing: DeletedThing): TemplateResult {
    const { name, title, deletedAt, keptUntil } = thing;
    const days = Math.max(1, Math.ceil((keptUntil - Date.now()) / DAY_MS));
    return html`<li class="row tight">
      <div class="grow">
        <p class="clip"><b>${name}</b></p>
        <p class="clip small soft">${title} · deleted ${timeAgo(deletedAt)} · kept for ${plural(days, 'more day')}</p>
      </div>
      <button class="small" aria-label="Restore ${name}" @click=${() => this.restore(thing)}>
        ${icon(restoreIcon)} Restore
      </button>
    </li>`;
  }

  private renderList(things: DeletedThing[]): TemplateResult {
    if (things.length === 0)
      return emptyState(
        trashIcon,
        'Nothing deleted',
        'Whatever you delete waits here for 30 days, in case you want it back.',
      );
    return html`<ul>
      ${repeat(
        things,
        ({ kind, id }) => `${kind} ${id}`,
        (thing) => this.renderThing(thing),
      )}
    </ul>`;
  }

  override render(): TemplateResult {
    const { value, error } = this.things;
    return html`<section class="card" aria-label="Recently deleted">
      ${error ? failedState('The list could not be read', error) : value ? this.renderList(value) : busyState('Looking…')}
    </section>`;
  }
}
