import { capitalize } from '../../../../engine/core/words.ts';
import type { Diagram } from '../../../../engine/pet/diagram/diagram.ts';
import { escapeHtml } from '../../../print/escape.ts';
import { printablePage } from '../../../print/page.ts';
import { diagramShapes, HOW_TO_READ } from './svg.ts';

const STYLES = `
  h1 { padding-bottom: 3mm; border-bottom: 1.2mm double #00626e; font-size: 22pt; line-height: 1.15; }
  h2 { margin: 7mm 0 1mm; color: #00626e; font-size: 14pt; break-after: avoid; }
  svg { display: block; max-width: 100%; height: auto; max-height: 130mm; margin: 7mm auto 4mm; }
  p { margin-top: 2mm; color: #655746; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 1.8mm 3mm 1.8mm 0; border-bottom: 0.2mm solid #c9bba0; text-align: left; overflow-wrap: break-word; }
  th { color: #655746; font-size: 9pt; }
  tr { break-inside: avoid; }`;

/** The diagram over the table of states and actions, for the printer. */
export function machinePage(title: string, diagram: Diagram): string {
  const { left, top, width, height } = diagram.frame;
  const rows = diagram.rows.map(({ when, state, does }, index) => {
    const cells = [`${index + 1}`, when, state, does].map((text) => `<td>${escapeHtml(capitalize(text))}</td>`);
    return `<tr>${cells.join('')}</tr>`;
  });
  const body = `<h1>${escapeHtml(title)}</h1>
    <svg width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}">${diagramShapes(diagram)}</svg>
    <p>${HOW_TO_READ}</p>
    <h2>States and actions</h2>
    <table><thead><tr><th>Row</th><th>Condition</th><th>State</th><th>Action</th></tr></thead>${rows.join('')}</table>
    <p>The pet starts in the state “${escapeHtml(diagram.start.state)}”.</p>`;
  return printablePage({ title, footer: 'Dicehall pet', styles: STYLES, body });
}
