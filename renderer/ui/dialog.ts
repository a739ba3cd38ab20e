import { css, html, render, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import closeIcon from '~icons/lucide/x';
import { findDeep, focusedElement } from './focus.ts';
import { iconButton } from './icon.ts';
import './toasts.ts';
import { View } from './view.ts';

/**
 * A modal dialog that is open for as long as it is on the page. It fires `close` when the player dismisses it.
 * Set --width to size it, put its buttons in the `actions` slot, and mark the first control `autofocus`.
 */
@customElement('dh-dialog')
export class Dialog extends View {
  static override styles = css`
    :host {
      display: contents;
    }
    dialog.card {
      flex-direction: column;
      width: min(var(--width, 30rem), 100vw - 24px);
      max-width: none;
      max-height: calc(100vh - 24px);
      padding: 0;
      border-radius: var(--radius-l);
      box-shadow: var(--shadow-l);
      text-align: start;
    }
    dialog[open] {
      display: flex;
      animation: arrive var(--beat);
    }
    dialog::backdrop {
      background: rgb(20 12 4 / 0.6);
    }
    .head {
      padding: var(--space-4) var(--space-4) var(--space-2) var(--space-5);
    }
    h2 {
      font-size: 1.375rem;
    }
    .body {
      position: relative;
      overflow: auto;
      padding: var(--space-2) var(--space-5);
      outline-offset: -3px;
    }
    .actions {
      justify-content: end;
      padding: var(--space-2) var(--space-5) var(--space-4);
    }
  `;

  @property() heading = '';
  /** The player cannot dismiss it. */
  @property({ type: Boolean }) locked = false;
  @query('dialog') private dialog!: HTMLDialogElement;
  private opener: Element | null = null;

  override firstUpdated(): void {
    this.opener = focusedElement();
    this.dialog.showModal();
    queueMicrotask(() => findDeep(this, '[autofocus]')?.focus());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dialog that is removed rather than closed does not hand focus back by itself.
    const { opener } = this;
    if (opener instanceof HTMLElement) queueMicrotask(() => focusedElement() === document.body && opener.focus());
  }

  override render(): TemplateResult {
    return html`<dialog
      class="card"
      aria-labelledby="heading"
      closedby=${this.locked ? 'none' : 'closerequest'}
      @close=${() => this.emit('close')}
    >
      <div class="head row tight spread">
        <h2 id="heading" class="wrap">${this.heading}</h2>
        ${this.locked ? '' : iconButton(closeIcon, 'Close', () => this.dialog.close())}
      </div>
      <div class="body" tabindex="0"><slot></slot></div>
      <div class="actions row"><slot name="actions"></slot></div>
      <dh-toasts></dh-toasts>
    </dialog>`;
  }
}

/** Holds a dialog that no screen owns, and lends it the shared styles. */
@customElement('dh-overlay')
export class Overlay extends View {
  @property({ attribute: false }) content?: TemplateResult;

  override render(): unknown {
    return this.content;
  }
}

/** Shows a dialog above whatever is on screen, until `close` is called with the answer. */
export function showDialog<Answer = void>(
  content: (close: (answer: Answer) => void) => TemplateResult,
): Promise<Answer> {
  const holder = document.body.appendChild(document.createElement('div'));
  // It lies outside the frame, which is what holds the game's colour.
  const frame = findDeep(document.body, '.frame');
  if (frame) holder.style.setProperty('--hue', getComputedStyle(frame).getPropertyValue('--hue'));
  return new Promise((resolve) => {
    const close = (answer: Answer): void => {
      holder.remove();
      resolve(answer);
    };
    render(html`<dh-overlay .content=${content(close)}></dh-overlay>`, holder);
  });
}

/** Gives the index of the chosen answer, or null for Cancel. */
export function askPlayer(heading: string, text: string, answers: string[]): Promise<number | null> {
  return showDialog(
    (close) =>
      html`<dh-dialog heading=${heading} @close=${() => close(null)}>
        <p class="wrap">${text}</p>
        <button slot="actions" autofocus @click=${() => close(null)}>Cancel</button>
        ${answers.map((answer, index) => html`<button slot="actions" class="primary" @click=${() => close(index)}>${answer}</button>`)}
      </dh-dialog>`,
  );
}
