import { html, type TemplateResult } from 'lit';
import exportIcon from '~icons/lucide/download';
import pdfIcon from '~icons/lucide/file-text';
import csvIcon from '~icons/lucide/table';
import svgIcon from '~icons/lucide/workflow';
import type { ExportFormat } from '../../../../preload/games/pet-workshop.ts';
import { icon } from '../../../ui/icon.ts';
import { reportSaved } from '../../../ui/toasts.ts';
import { askChoice, type Choice } from '../choices.ts';

const FORMATS: Choice<ExportFormat>[] = [
  { value: 'svg', icon: svgIcon, name: 'Diagram (SVG)', about: 'A drawing to put in a document or to edit.' },
  {
    value: 'pdf',
    icon: pdfIcon,
    name: 'Diagram and table (PDF)',
    about: 'A page to print, with the table of states and actions.',
  },
  { value: 'csv', icon: csvIcon, name: 'Ticks (CSV)', about: 'A line for each recent tick, for a spreadsheet.' },
];

/** `save` gives the name of the file that it wrote. */
export function exportButton(save: (format: ExportFormat) => Promise<string | null | undefined>): TemplateResult {
  const ask = async (): Promise<void> => {
    const format = await askChoice('Export', FORMATS);
    if (format) reportSaved(await save(format));
  };
  return html`<button class="small" @click=${ask}>${icon(exportIcon)} Export…</button>`;
}
