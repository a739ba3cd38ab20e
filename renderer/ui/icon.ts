import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

/** `svg` must be an import from `~icons/`, never text from a player. */
export function icon(svg: string): TemplateResult {
  return html`<span class="icon" aria-hidden="true">${unsafeHTML(svg)}</span>`;
}

/** `svg` must be one of the app's own drawings, never text from a player. */
export function picture(svg: string): unknown {
  return unsafeHTML(svg);
}

export function iconButton(
  svg: string,
  label: string,
  click: (event: MouseEvent) => unknown,
  disabled = false,
): TemplateResult {
  return html`<button
    type="button"
    class="quiet square small"
    aria-label=${label}
    title=${label}
    aria-disabled=${disabled}
    @click=${(event: MouseEvent) => disabled || click(event)}
  >
    ${icon(svg)}
  </button>`;
}
