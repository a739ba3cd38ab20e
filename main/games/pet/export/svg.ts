// The diagram as SVG with plain attributes and no style sheet, which is what every editor reads.
import { capitalize } from '../../../../engine/core/words.ts';
import type { Box, Diagram } from '../../../../engine/pet/diagram/diagram.ts';
import { textWidth, type Label } from '../../../../engine/pet/diagram/labels.ts';
import type { Action } from '../../../../engine/pet/rows.ts';
import { escapeHtml } from '../../../print/escape.ts';

const INK = '#2a2119';
const COLOURS: Record<Action | 'none', { line: string; fill: string }> = {
  eat: { line: '#14703a', fill: '#d6f0da' },
  beg: { line: '#9a3b31', fill: '#ffdfd9' },
  play: { line: '#0a62a0', fill: '#d3ebff' },
  mope: { line: '#6a4a9a', fill: '#ece2ff' },
  sleep: { line: '#00696e', fill: '#cbf0f1' },
  wave: { line: '#7d5700', fill: '#f5e6ca' },
  none: { line: '#655746', fill: '#ece8e0' },
};
const MARGIN = 24;
const TITLE_SIZE = 20;
const LINE_HEIGHT = 19;

export const HOW_TO_READ =
  'At each tick the pet follows the lowest-numbered arrow whose condition holds, then does its new state’s action.';

/** XML has no way to write these two. */
const escapeXml = (text: string): string => escapeHtml(text).replace(/[\ufffe\uffff]/g, '\ufffd');

function label({ x, y, angle, text }: Label, colour: string): string {
  return `<text transform="translate(${x} ${y}) rotate(${angle})" y="4" fill="${colour}">${escapeXml(text)}</text>`;
}

function arrow(path: string, colour: string): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function box({ x, y, width, height, state, action, does }: Box, nameSize: number): string {
  const { line, fill } = COLOURS[action ?? 'none'];
  return `<g transform="translate(${x} ${y})">
<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="11" fill="${fill}" stroke="${line}"/>
<text y="-2" font-size="${nameSize}" font-weight="bold">${escapeXml(capitalize(state))}</text>
<text y="13">${does}</text>
</g>`;
}

/** In the coordinates of the diagram's frame. */
export function diagramShapes({ boxes, arrows, start, sizes }: Diagram): string {
  const colourOf = (state: string): string => COLOURS[boxes.find((box) => box.state === state)?.action ?? 'none'].line;
  return `<g text-anchor="middle" font-size="${sizes.label}" fill="${INK}">
${arrows.map((drawn) => `<g>${arrow(drawn.path, colourOf(drawn.to))}${label(drawn.label, colourOf(drawn.to))}</g>`).join('\n')}
<g><circle cx="${start.dot.x}" cy="${start.dot.y}" r="4"/>${arrow(start.path, INK)}${label(start.label, INK)}</g>
${boxes.map((drawn) => box(drawn, sizes.name)).join('\n')}
</g>`;
}

/** A whole file: the title, the diagram, and its rows in full. */
export function diagramSvg(title: string, diagram: Diagram): string {
  const { frame, sizes, rows } = diagram;
  const lines = [
    ...rows.map(({ when, state, does }, index) => `${index + 1}: ${when} → ${state} (${does})`),
    HOW_TO_READ,
  ];
  const widest = Math.max(
    frame.width,
    textWidth(title, TITLE_SIZE * 1.2),
    ...lines.map((line) => textWidth(line, sizes.label * 1.05)),
  );
  const top = MARGIN + 2 * TITLE_SIZE;
  const below = top + frame.height + MARGIN;
  const width = widest + 2 * MARGIN;
  const height = below + lines.length * LINE_HEIGHT;
  return `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Figtree, Helvetica, Arial, sans-serif" font-size="${sizes.label}" fill="${INK}">
<title>${escapeXml(title)}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<text x="${MARGIN}" y="${MARGIN + TITLE_SIZE * 0.75}" font-size="${TITLE_SIZE}" font-weight="bold">${escapeXml(title)}</text>
<g transform="translate(${(width - frame.width) / 2 - frame.left} ${top - frame.top})">
${diagramShapes(diagram)}
</g>
${lines.map((line, index) => `<text x="${MARGIN}" y="${below + index * LINE_HEIGHT}">${escapeXml(line)}</text>`).join('\n')}
</svg>
`;
}
