import { z } from 'zod';
import { safeFileName } from '../../../../engine/core/file-name.ts';
import type { ExportFormat } from '../../../../preload/games/pet-workshop.ts';
import type { Desktop } from '../../../desktop.ts';
import { writeChosen } from '../../../storage/disk.ts';
import { traceCsv } from './csv.ts';
import { diagramOf, titleOf, type Subject } from './subject.ts';
import { diagramSvg } from './svg.ts';

export const formatSchema = z.enum(['svg', 'pdf', 'csv']);

interface Format {
  kind: string;
  ending: string;
  write(subject: Subject, desktop: Desktop): string | Promise<Uint8Array>;
}

const FORMATS: Record<ExportFormat, Format> = {
  svg: {
    kind: 'SVG drawings',
    ending: '_diagram',
    write: (subject) => diagramSvg(titleOf(subject), diagramOf(subject)),
  },
  pdf: {
    kind: 'PDF documents',
    ending: '_machine',
    async write(subject, desktop) {
      const { machinePage } = await import('./page.ts');
      return desktop.printPdf(machinePage(titleOf(subject), diagramOf(subject)));
    },
  },
  csv: { kind: 'CSV tables', ending: '_ticks', write: traceCsv },
};

export async function saveExport(desktop: Desktop, subject: Subject, format: ExportFormat): Promise<string | null> {
  const { kind, ending, write } = FORMATS[format];
  const file = await desktop.chooseSavePath({
    title: `Export as ${format.toUpperCase()}`,
    kind: { name: kind, extensions: [format] },
    fileName: safeFileName(subject.name, `${ending}.${format}`),
  });
  return file && writeChosen(file, await write(subject, desktop));
}
