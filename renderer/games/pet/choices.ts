import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { showDialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import { View } from '../../ui/view.ts';

export interface Choice<T> {
  value: T;
  name: string;
  about: string;
  icon?: string;
}

/** A dialog of large buttons, each with a line about it. */
@customElement('dh-pet-choices')
export class Choices extends View {
  static override styles = css`
    .choice {
      justify-content: start;
      gap: var(--space-3);
      padding-block: var(--space-2);
      text-align: start;
      white-space: normal;
    }
    .icon {
      color: var(--accent);
      font-size: var(--text-l);
    }
    .soft {
      display: block;
      font-weight: 450;
    }
  `;

  @property() heading = '';
  @property({ attribute: false }) choices: Choice<unknown>[] = [];

  override render(): TemplateResult {
    return html`<dh-dialog heading=${this.heading} @close=${() => this.emit('close', null)}>
      <div class="stack">
        ${this.choices.map(
          (choice, index) =>
            html`<button class="choice" ?autofocus=${index === 0} @click=${() => this.emit('close', choice.value)}>
              ${choice.icon ? icon(choice.icon) : ''}
              <span>${choice.name} <span class="small soft">${choice.about}</span></span>
            </button>`,
        )}
      </div>
      <button slot="actions" @click=${() => this.emit('close', null)}>Cancel</button>
    </dh-dialog>`;
  }
}

/** Gives null for Cancel. */
export function askChoice<T>(heading: string, choices: Choice<T>[]): Promise<T | null> {
  return showDialog(
    (close) =>
      html`<dh-pet-choices
        heading=${heading}
        .choices=${choices}
        @close=${({ detail }: CustomEvent<T | null>) => close(detail)}
      ></dh-pet-choices>`,
  );
}
