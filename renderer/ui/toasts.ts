import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import alertIcon from '~icons/lucide/triangle-alert';
import closeIcon from '~icons/lucide/x';
import { icon, iconButton } from './icon.ts';
import { useShortcuts } from './shortcuts.ts';
import { Store } from './store.ts';
import { View } from './view.ts';

interface Toast {
  message: string;
  /** A problem stays until it is dismissed or pushed out. */
  problem?: boolean;
  undo?: () => unknown;
}

const MOST_SHOWN = 3;
const toasts = new Store<Toast[]>([]);
const dismiss = (gone: Toast): void => toasts.set(toasts.value.filter((shown) => shown !== gone));

export function toast(message: string, options: Omit<Toast, 'message'> = {}): void {
  const added = { message, ...options };
  const others = toasts.value.filter((shown) => shown.message !== message || shown.undo);
  toasts.set([...others, added].slice(-MOST_SHOWN));
  if (!options.problem) setTimeout(() => dismiss(added), options.undo ? 20_000 : 4500);
}

/** `what` is missing when the player cancelled the dialog. */
export function reportSaved(what?: string | null): void {
  if (what) toast(`Saved ${what}.`);
}

function undo(shown?: Toast): void {
  if (!shown) return;
  dismiss(shown);
  shown.undo?.();
}

@customElement('dh-toasts')
export class Toasts extends View {
  static override styles = css`
    :host {
      position: fixed;
      inset: var(--space-2) auto auto 50%;
      margin: 0;
      padding: 0;
      overflow: visible;
      border: 0;
      background: none;
      pointer-events: none;
      width: max-content;
      max-width: min(560px, 92vw);
      translate: -50%;
    }
    .stack {
      align-items: center;
    }
    .card {
      padding: 6px var(--space-2) 6px var(--space-4);
      box-shadow: var(--shadow-l);
      animation: arrive var(--beat);
    }
    button {
      pointer-events: auto;
    }
    .problem {
      border-color: var(--bad);
    }
    .problem > .icon {
      color: var(--bad);
    }
  `;

  constructor() {
    super();
    toasts.watch(this);
    useShortcuts(this, () => {
      const last = toasts.value.findLast((shown) => shown.undo);
      return last ? [{ keys: ['U'], label: 'Undo the deletion', run: () => undo(last) }] : [];
    });
  }

  override updated(): void {
    // Shown anew each time, which puts it above any dialog that has opened since.
    this.popover = 'manual';
    if (!this.shadowRoot?.activeElement) this.hidePopover();
    this.showPopover();
  }

  override render(): TemplateResult {
    return html`<div class="stack tight" role="status" aria-atomic="false">
      ${repeat(
        toasts.value,
        (shown) => shown,
        (shown) =>
          html`<div class="card row tight ${shown.problem ? 'problem' : ''}">
            ${shown.problem ? icon(alertIcon) : ''}
            <p class="grow wrap">${shown.message}</p>
            ${shown.undo ? html`<button class="small" @click=${() => undo(shown)}>Undo <kbd aria-hidden="true">U</kbd></button>` : ''}
            ${iconButton(closeIcon, 'Dismiss', () => dismiss(shown))}
          </div>`,
      )}
    </div>`;
  }
}
