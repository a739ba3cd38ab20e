// Turns a figure into one self-contained SVG, for a screen or a printed page alike. No text of a player's reaches it.
import type { Figure, Mood, Paint, Slot } from './figure.ts';

const SHEETS = import.meta.glob<string>('./drawings/*.svg', { query: '?raw', import: 'default', eager: true });

export const SYMBOLS = new Map(
  Object.values(SHEETS).flatMap((sheet) =>
    [...sheet.matchAll(/<symbol id="(.+?)">(.*?)<\/symbol>/gs)].map(([, id, content]) => [id, content] as const),
  ),
);

const INK = '#38242e';

const FACES: Record<Mood, Figure['parts']> = {
  calm: {},
  blinking: { eye: 'shut' },
  fierce: { brow: 'cross', mouth: 'shout' },
  hurt: { eye: undefined, brow: 'wince', mouth: 'ouch' },
  fallen: { eye: 'crossed', brow: undefined, mouth: 'lolling', aura: undefined },
  glad: { eye: 'glad', brow: undefined, mouth: 'laugh' },
};

/** The whole figure, standing near the bottom edge; or a square round the head and shoulders of one that is upright. */
const VIEWS = { whole: '-125 -240 250 250', bust: '-76 -208 156 156' };
export type Framing = keyof typeof VIEWS;

function mixed(colour: string, other: string, share: number): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const blend = (at: number): number => Math.round(channel(colour, at) * (1 - share) + channel(other, at) * share);
  return `#${[1, 3, 5].map((at) => blend(at).toString(16).padStart(2, '0')).join('')}`;
}

const darker = (colour: string): string => mixed(colour, '#4a2340', 0.27);
const lighter = (colour: string): string => mixed(colour, '#fffaf0', 0.5);

function paletteOf({ paints }: Figure): Record<Paint, string> {
  const { skin = '#f6c6a0', cloth = '#9a6a45' } = paints;
  return {
    skin,
    cloth,
    belly: lighter(skin),
    sleeve: skin,
    legs: skin,
    boots: darker(skin),
    hair: darker(skin),
    trim: '#f2c14e',
    metal: '#ccd6e0',
    wood: '#a9713f',
    bone: '#f7eed8',
    glow: '#ffd95a',
    line: INK,
    ink: INK,
    ...paints,
  };
}

/** A slot such as `hair-back` follows the figure's `hair`. */
function contentOf(id: string, parts: Figure['parts']): string {
  const drawing = SYMBOLS.get(id) ?? SYMBOLS.get(`${id}-${parts[id.split('-')[0] as Slot]}`) ?? '';
  return drawing.replaceAll(/<use href="#(.+?)"(.*?)\/>/g, (_use, inner: string, placing: string) => {
    const content = contentOf(inner, parts);
    return content && `<g${placing}>${content}</g>`;
  });
}

export function figureMarkup(figure: Figure, mood: Mood = 'calm', framing: Framing = 'whole'): string {
  const parts = { ...figure.parts, ...FACES[mood] };
  const palette = paletteOf(figure);
  const drawing = (contentOf('aura', parts) + contentOf('body', parts)).replaceAll(
    /var\(--(\w+)(-dark|-light)?\)/g,
    (_name, paint: Paint, shade?: string) =>
      shade ? (shade === '-dark' ? darker : lighter)(palette[paint]) : palette[paint],
  );
  const pen = `fill="none" stroke="${INK}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${VIEWS[framing]}" overflow="visible" aria-hidden="true" ${pen}>${drawing}</svg>`;
}
