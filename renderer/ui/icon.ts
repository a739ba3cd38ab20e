import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** `svg` must be an import from `~icons/`, never text from a player. */
export function icon(svg: string): TemplateResult {
  return html`<span class="icon" aria-hidden="true">${picture(svg)}</span>`;
}

/** `svg` must be one of the app's own drawings, never text from a player. */
export function picture(svg: string): unknown {
  // Not `unsafeHTML`, which keeps a second copy of every shape as its template.
  return guard([svg], () => document.createRange().createContextualFragment(svg.replaceAll(/>\s+</g, '><')));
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
