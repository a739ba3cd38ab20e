import { escapeHtml } from '../../../print/escape.ts';

/** One figure in a frame, for a `dl`. */
export function box(label: string, value: string, note = ''): string {
  return `<div><dt>${label}</dt><dd class="${value.length > 7 ? 'long' : ''}">${value}</dd><dd class="note">${note}</dd></div>`;
}

export function heading(title: string, subtitle: string): string {
  return `<div><h1 class="${title.length > 28 ? 'long' : ''}">${escapeHtml(title)}</h1><p>${escapeHtml(subtitle)}</p></div>`;
}
