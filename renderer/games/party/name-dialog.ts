import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { showDialog } from '../../ui/dialog.ts';
import { onSubmit, textField } from '../../ui/fields.ts';
import { View } from '../../ui/view.ts';

export interface NameQuestion {
  heading: string;
  name: string;
  /** The button's label for the name as typed, and anything to be said before it is pressed. */
  answer(name: string): { label: string; note?: string };
  /** Gives the problem's message, or '' once it is done. */
  submit(name: string): Promise<string>;
}

@customElement('dh-name-dialog')
export class NameDialog extends View {
  @property({ attribute: false }) question!: NameQuestion;
  @state() private typed?: string;
  @state() private error = '';

  private async submit(name: string): Promise<void> {
    this.error = await this.question.submit(name);
    if (!this.error) this.emit('close');
  }

  override render(): TemplateResult {
    const name = this.typed ?? this.question.name;
    const { label, note = '' } = this.question.answer(name);
    const close = (): void => this.emit('close');
    return html`<dh-dialog heading=${this.question.heading} @close=${close}>
      <form id="naming" class="stack tight" @submit=${onSubmit(() => this.submit(name))}>
        ${textField({ label: 'Name', value: name, error: this.error, autofocus: true, change: (typed) => ([this.typed, this.error] = [typed, '']) })}
        <p class="soft small wrap" role="status">${note}</p>
      </form>
      <button slot="actions" @click=${close}>Cancel</button>
      <button slot="actions" class="primary" form="naming">${label}</button>
    </dh-dialog>`;
  }
}

export function askName(question: NameQuestion): Promise<void> {
  return showDialog((close) => html`<dh-name-dialog .question=${question} @close=${() => close()}></dh-name-dialog>`);
}
