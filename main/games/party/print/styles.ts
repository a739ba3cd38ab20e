/** Mostly lines on white, to spare ink. */
export const PRINT_STYLES = `
  article + article { break-before: page; }
  dd { font-family: Display, serif; font-weight: 620; }
  header { display: flex; align-items: center; gap: 8mm; padding-bottom: 5mm; border-bottom: 1.2mm double #14603c; }
  header > div { flex: 1; }
  header > svg { flex: none; width: 32mm; height: 32mm; margin-right: -3mm; }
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

export const ENCOUNTER_STYLES = `${PRINT_STYLES}
  dd.long { font-size: 22pt; }
  h2 { margin-top: 6mm; }
  table { width: 100%; border-collapse: collapse; table-layout: fixed; }
  tr { break-inside: avoid; }
  th, td { padding: 1mm 0; border-bottom: 0.2mm solid #c9bba0; text-align: left; }
  th:first-child { width: 52mm; }
  thead th { color: #655746; font-size: 8.5pt; }
  th svg { width: 11mm; height: 11mm; margin-right: 2mm; vertical-align: middle; }
  .text { margin-top: 1.5mm; white-space: pre-line; }
  .health b { flex: none; width: 42mm; padding-right: 2mm; }
  .health small { flex: none; min-width: 17mm; padding-right: 3mm; text-align: right; }
  .health div { display: flex; flex: 1; flex-wrap: wrap; gap: 1.2mm 2.4mm; }
  .health span { display: flex; gap: 0.5mm; }
  .health i, .health u { border: 0.25mm solid #655746; border-radius: 0.6mm; }
  .health i { width: 3.2mm; height: 3.2mm; }
  .health u { flex: 1; height: 7mm; }
`;
