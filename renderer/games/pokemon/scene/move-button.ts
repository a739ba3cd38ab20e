// A move as a button. Add `moveStyles` to an element that uses it, and put up to four in a `.moves`.
import { css, html, nothing, type TemplateResult } from 'lit';
import { takeFocus } from '../../../ui/focus.ts';
import { vars } from '../../../ui/format.ts';
import { typeChips, typeColour, typeStyles } from './types.ts';

export interface MoveButton {
  name: string;
  type: string;
  /** The key that chooses it. The caller binds the key. */
  key: string;
  /** The second line, such as the damage. */
  detail: unknown;
  /** The end of the second line, such as PP or the chance to knock out. */
  corner?: unknown;
  /** Beside the name, such as what the move costs its user. */
  note?: unknown;
  /** It keeps focus, and `choose` is still called, so that a click can hurry the events along. */
  unavailable?: boolean;
  /** Takes focus when it first appears. */
  focus?: boolean;
  choose(): void;
}

/** Set font-size on `.moves` to scale the buttons. */
export const moveStyles = [
  typeStyles,
  css`
    .moves {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-2);
    }
    button.move {
      --soft: var(--ink-soft);
      --type-size: 0.76em;
      flex-direction: column;
      align-items: stretch;
      gap: 0;
      min-width: 0;
      padding: 0.35em 0.65em;
      border: 0;
      border-left: 0.5em solid var(--type);
      background: color-mix(in srgb, var(--type) 12%, var(--paper));
      box-shadow: 0 3px 0 rgb(0 0 0 / 0.35);
      text-align: start;
    }
    @media (forced-colors: active) {
      button.move {
        border-block: 1px solid;
        border-right: 1px solid;
      }
    }
    .move .about {
      font-size: 0.86em;
      font-weight: 500;
    }
  `,
];

export function moveButton({
  name,
  type,
  key,
  detail,
  corner,
  note,
  unavailable,
  focus,
  choose,
}: MoveButton): TemplateResult {
  return html`<button
    type="button"
    class="move"
    aria-keyshortcuts=${key}
    aria-disabled=${Boolean(unavailable)}
    .style=${vars({ type: typeColour(type) })}
    ${focus ? takeFocus() : nothing}
    @click=${choose}
  >
    <span class="row tight"
      ><kbd aria-hidden="true">${key}</kbd><b class="grow clip">${name}</b> ${note} ${typeChips([type])}</span
    >
    <span class="about row tight spread number"><span class="clip">${detail}</span> <b>${corner}</b></span>
  </button>`;
}
