import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { request } from '../../../ui/bridge.ts';
import { timeAgo } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { headlineOf } from './record.ts';

/** A character's own record of expeditions, for their sheet. */
@customElement('dh-character-runs')
export class CharacterRuns extends View {
  @property() member = '';
  private readonly loading = new Task(this, { args: () => [], task: () => request('expedition.record', null) });

  override render(): unknown {
    const runs =
      this.loading.value?.runs.filter(({ heroes }) => heroes.some(({ member }) => member === this.member)) ?? [];
    return html`<details ?hidden=${runs.length === 0}>
      <summary>Expeditions: ${runs.filter(({ result }) => result === 'won').length} won of ${runs.length}</summary>
      <ul class="small">
        ${runs.map((run) => html`<li>${headlineOf(run)}: ${run.experience} experience, ${timeAgo(run.endedAt)}.</li>`)}
      </ul>
    </details>`;
  }
}
