import figtreeExtended from '@fontsource-variable/figtree/files/figtree-latin-ext-wght-normal.woff2?inline';
import figtree from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?inline';
import frauncesExtended from '@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2?inline';
import fraunces from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline';

const face = (family: string, url: string): string =>
  `@font-face { font-family: ${family}; font-weight: 300 900; src: url(${url}); }`;

/** Mostly lines on white, to spare ink. A short sheet also fits Letter paper. */
export const PRINT_STYLES = `
  ${face('Body', figtree)} ${face('BodyExtended', figtreeExtended)}
  ${face('Display', fraunces)} ${face('DisplayExtended', frauncesExtended)}
  @page {
    size: A4;
    margin: 16mm 17mm 18mm;
    @bottom-left { content: 'Dicehall character sheet'; font: 8pt Body; color: #655746; }
    @bottom-right { content: counter(page) ' / ' counter(pages); font: 8pt Body; color: #655746; }
  }
  * { box-sizing: border-box; margin: 0; padding: 0; }
  body {
    color: #2a2119;
    font: 10.5pt/1.3 Body, BodyExtended, sans-serif;
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }
  article + article { break-before: page; }
  h1, h2, dd { font-family: Display, DisplayExtended, serif; font-weight: 620; }
  header { display: flex; align-items: center; gap: 8mm; padding-bottom: 5mm; border-bottom: 1.2mm double #14603c; }
  header > div { flex: 1; }
  h1 { font-size: 30pt; line-height: 1.15; }
  h1.long { font-size: 19pt; }
  header p { margin-top: 1mm; color: #655746; font-size: 13pt; }
  dl { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 3mm; }
  dl > div { padding: 3mm 1mm; border: 0.35mm solid #94866e; border-radius: 3mm; text-align: center; }
  header dl > div { width: 24mm; height: 24mm; padding-top: 4mm; border: 0.6mm solid #14603c; border-radius: 50%; }
  .combat { margin: 7mm 0 3mm; }
  .combat > div { border-color: #14603c; background: #eef7f0; }
  dt { color: #14603c; font-size: 9pt; font-weight: 700; }
  dd { font-size: 22pt; line-height: 11mm; white-space: nowrap; }
  dd.long { font-size: 11pt; }
  .note, small { color: #655746; font: 8.5pt/1.3 Body, sans-serif; white-space: normal; }
  p.note { margin-top: 2mm; }
  h2 { margin: 8mm 0 1mm; color: #14603c; font-size: 14pt; break-after: avoid; }
  li {
    display: flex;
    align-items: center;
    min-height: 8mm;
    padding: 1mm 0;
    border-bottom: 0.2mm solid #c9bba0;
    break-inside: avoid;
  }
  .items { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); column-gap: 8mm; }
  .items b { flex: none; min-width: 6mm; margin-right: 3mm; text-align: right; }
  .items span { flex: 1; }
  .items i { flex: none; width: 2.8mm; height: 2.8mm; margin-left: 0.8mm; border: 0.25mm solid #94866e; border-radius: 0.6mm; }
`;
