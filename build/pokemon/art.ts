// The pictures belong to Nintendo, Creatures and Game Freak. They are never committed.
import fs from 'node:fs';
import { Resvg, type RenderedImage } from '@resvg/resvg-js';

const PACKAGE = 'node_modules/pokesprite-images';
const KANTO = 151;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const dataUrl = (png: Buffer): string => `data:image/png;base64,${png.toString('base64')}`;
const wholeOf = (png: Buffer): Box => ({ left: 0, top: 0, width: png.readUInt32BE(16), height: png.readUInt32BE(20) });

function crop(png: Buffer, { left, top, width, height }: Box): RenderedImage {
  const whole = wholeOf(png);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}">
    <image width="${whole.width}" height="${whole.height}" image-rendering="optimizeSpeed" href="${dataUrl(png)}"/>
  </svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render();
}

function inkedBox({ pixels, width, height }: RenderedImage): Box {
  const inked = Array.from({ length: width * height }, (_, at) => at).filter((at) => pixels[at * 4 + 3] > 0);
  const columns = inked.map((at) => at % width);
  const rows = inked.map((at) => Math.floor(at / width));
  const left = Math.min(...columns);
  const top = Math.min(...rows);
  return { left, top, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** In the order of the Pokédex, each trimmed of its empty margins. */
export function readPictures(): { url: string; width: number; height: number }[] {
  const index: Record<string, { slug: { eng: string } }> = JSON.parse(
    fs.readFileSync(`${PACKAGE}/data/pokemon.json`, 'utf8'),
  );
  return Array.from({ length: KANTO }, (_, at) => {
    const { slug } = index[String(at + 1).padStart(3, '0')];
    const png = fs.readFileSync(`${PACKAGE}/pokemon-gen8/regular/${slug.eng}.png`);
    const trimmed = crop(png, inkedBox(crop(png, wholeOf(png))));
    return { url: dataUrl(trimmed.asPng()), width: trimmed.width, height: trimmed.height };
  });
}
