import { escapeHtml } from '../../../print/escape.ts';

/** One figure in a frame, for a `dl`. */
export function box(label: string, value: string, note = ''): string {
  return `<div><dt>${label}</dt><dd class="${value.length > 7 ? 'long' : ''}">${value}</dd><dd class="note">${note}</dd></div>`;
}

export function heading(title: string, subtitle: string): string {
  return `<div><h1 class="${title.length > 28 ? 'long' : ''}">${escapeHtml(title)}</h1><p>${escapeHtml(subtitle)}</p></div>`;
}

/** The cells are HTML. */
export function table(columns: string[], rows: string[][]): string {
  const cells = ([name, ...rest]: string[]): string =>
    `<tr><th>${name}</th>${rest.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  return `<table><thead><tr>${columns.map((column) => `<th>${column}</th>`).join('')}</tr></thead>
    <tbody>${rows.map(cells).join('')}</tbody></table>`;
}

/** A game master's text under a heading, or nothing if there is none. */
export function paragraphs(title: string, text = ''): string {
  return text.trim() === '' ? '' : `<h2>${escapeHtml(title)}</h2><p class="text">${escapeHtml(text.trim())}</p>`;
}
