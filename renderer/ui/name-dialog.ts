import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Result } from '../../engine/core/result.ts';
import { showDialog } from './dialog.ts';
import { onSubmit, textField } from './fields.ts';
import { View } from './view.ts';

export interface NameQuestion<Answer> {
  heading: string;
  value: string;
  /** What the name typed so far would do: the button's label, and a warning if there is one. */
  effect(name: string): { action: string; note?: string };
  save(name: string): Promise<Result<Answer>>;
}

@customElement('dh-name-dialog')
export class NameDialog extends View {
  @property({ attribute: false }) question!: NameQuestion<unknown>;
  @state() private typed?: string;
  @state() private error = '';

  private async save(name: string): Promise<void> {
    const result = await this.question.save(name);
    if (result.ok) this.emit('done', result.value);
    else this.error = result.error.message;
  }

  override render(): TemplateResult {
    const { question, error } = this;
    const value = this.typed ?? question.value;
    const { action, note } = question.effect(value);
    const change = (typed: string): unknown => ([this.typed, this.error] = [typed, '']);
    return html`<dh-dialog heading=${question.heading} @close=${() => this.emit('done')}>
      <form id="form" class="stack" @submit=${onSubmit(() => this.save(value))}>
        ${textField({ label: 'Name', value, error, autofocus: true, change })}
        <p class="small wrap" role="status">${note}</p>
      </form>
      <button slot="actions" @click=${() => this.emit('done')}>Cancel</button>
      <button slot="actions" class="primary" form="form">${action}</button>
    </dh-dialog>`;
  }
}

/** Gives what `save` gave, or null if the player cancelled. */
export function askForName<Answer>(question: NameQuestion<Answer>): Promise<Answer | null> {
  return showDialog(
    (close) =>
      html`<dh-name-dialog
        .question=${question}
        @done=${({ detail }: CustomEvent<Answer | null>) => close(detail)}
      ></dh-name-dialog>`,
  );
}
