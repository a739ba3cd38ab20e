import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import alertIcon from '~icons/lucide/triangle-alert';
import closeIcon from '~icons/lucide/x';
import { icon, iconButton } from './icon.ts';
import { useShortcuts } from './shortcuts.ts';
import { Store, whileConnected } from './store.ts';
import { View } from './view.ts';

interface Toast {
  message: string;
  /** A problem stays until it is dismissed or pushed out. */
  problem?: boolean;
  undo?: () => unknown;
}

const MOST_SHOWN = 2;
const MOST_KEPT = 20;
const toasts = new Store<Toast[]>([]);
/** The last one shows the messages: that of the dialog on top, if one is open. */
const strips = new Store<Toasts[]>([]);
const dismiss = (gone: Toast): void => toasts.set(toasts.value.filter((shown) => shown !== gone));

export function toast(message: string, options: Omit<Toast, 'message'> = {}): void {
  const added = { message, ...options };
  const others = toasts.value.filter((shown) => shown.message !== message || shown.undo);
  toasts.set([...others, added].slice(-MOST_KEPT));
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

/**
 * A strip of its own below a screen or a dialog, so that no message covers a control. A screen with a board puts one marked `beside`
 * in its side column, so that no message moves the board either.
 */
@customElement('dh-toasts')
export class Toasts extends View {
  static override styles = css`
    .row.centre {
      flex-wrap: nowrap;
      text-align: start;
    }
    .row.centre:has(.card) {
      padding: 0 var(--space-4) var(--space-2);
    }
    :host([beside]) {
      flex: none;
      margin-top: calc(var(--space-3) * -1);
    }
    :host([beside]) .row.centre:has(.card) {
      flex-direction: column;
      align-items: stretch;
      gap: var(--space-1);
      padding: var(--space-2) 0 0;
      font-size: var(--text-s);
    }
    .card {
      padding: 2px var(--space-1) 2px var(--space-3);
      animation: arrive var(--beat);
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
    strips.watch(this);
    whileConnected(this, () => {
      strips.set([...strips.value, this]);
      return () => strips.set(strips.value.filter((strip) => strip !== this));
    });
    useShortcuts(this, () => {
      const last = toasts.value.findLast((shown) => shown.undo);
      return last && strips.value[0] === this ? [{ keys: ['U'], label: 'Undo', run: () => undo(last) }] : [];
    });
  }

  override render(): TemplateResult {
    return html`<div class="row centre" role="status" aria-atomic="false">
      ${repeat(
        strips.value.at(-1) === this ? toasts.value.slice(-MOST_SHOWN) : [],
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
