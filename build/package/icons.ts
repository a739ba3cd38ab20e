import fs from 'node:fs';
import path from 'node:path';
import { Resvg } from '@resvg/resvg-js';

export const ICON_SVG = new URL('icon.svg', import.meta.url);

export function writeIcon(file: string, size: number): void {
  const options = { fitTo: { mode: 'width' as const, value: size }, font: { loadSystemFonts: false } };
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, new Resvg(fs.readFileSync(ICON_SVG), options).render().asPng());
}
