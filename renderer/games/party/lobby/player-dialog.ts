import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../../ui/dialog.ts';
import { defaultName } from '../../../../engine/core/seats.ts';
import { onSubmit } from '../../../ui/fields.ts';
import { playerField, type PlayerField } from '../../../ui/players/player-field.ts';
import { View } from '../../../ui/view.ts';

@customElement('dh-party-player')
export class PlayerDialog extends View {
  @property({ attribute: false }) field!: Pick<PlayerField, 'value' | 'error' | 'change'>;

  override render(): TemplateResult {
    const close = (): void => this.emit('close');
    return html`<dh-dialog heading="Who is playing?" @close=${close}>
      <form id="player" class="stack" @submit=${onSubmit(() => this.field.error || close())}>
        ${playerField({ ...this.field, label: 'Played by', placeholder: defaultName() })}
        <p class="soft small">The party’s victories and defeats count for this player.</p>
      </form>
      <button slot="actions" class="primary" form="player">Done</button>
    </dh-dialog>`;
  }
}
