import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { askForWholeNumber, formatNumber } from '../../../../engine/core/words.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';

/** Fires `choose` with the count, or with null when dismissed. */
@customElement('dh-spend-dialog')
export class SpendDialog extends View {
  @property() item = '';
  @property({ type: Number }) held = 1;
  @state() private count = 1;

  override firstUpdated(): void {
    setTimeout(() => this.renderRoot.querySelector('input')?.select());
  }

  override render(): TemplateResult {
    const { item, held, count } = this;
    const error = Number.isInteger(count) && count >= 1 && count <= held ? '' : askForWholeNumber(1, held);
    const cancel = (): void => this.emit('choose', null);
    return html`<dh-dialog heading="Spend ${item}" @close=${cancel}>
      <form id="spend" novalidate @submit=${onSubmit(() => error || this.emit('choose', count))}>
        ${numberField({ label: `How many, of ${formatNumber(held)}`, value: count, min: 1, max: held, error, change: (typed) => (this.count = typed) })}
      </form>
      <button slot="actions" @click=${cancel}>Cancel</button>
      <button slot="actions" class="primary" form="spend">Spend</button>
    </dh-dialog>`;
  }
}

export function askHowMany(item: string, held: number): Promise<number | null> {
  return showDialog(
    (close) =>
      html`<dh-spend-dialog
        .item=${item}
        .held=${held}
        @choose=${({ detail }: CustomEvent<number | null>) => close(detail)}
      ></dh-spend-dialog>`,
  );
}
