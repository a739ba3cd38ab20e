// Where things lie on map.svg, in its own units.
import type { StopId } from '../../../engine/league/content/road.ts';

export const MAP = { width: 600, height: 480 };

export interface Point {
  x: number;
  y: number;
}

/** `via` is the road from the stop before, as the middle of an SVG path. */
export const SPOTS: Record<StopId, Point & { via?: string }> = {
  lab: { x: 135, y: 350 },
  route22: { x: 92, y: 260, via: 'V260' },
  pewter: { x: 135, y: 112, via: 'H135' },
  bridge: { x: 370, y: 48, via: 'H200Q240 70 290 100H370' },
  cerulean: { x: 370, y: 102 },
  ship: { x: 370, y: 336 },
  vermilion: { x: 370, y: 293 },
  tower: { x: 500, y: 197, via: 'V100H500' },
  celadon: { x: 265, y: 197 },
  fuchsia: { x: 315, y: 387, via: 'H215V385' },
  silph: { x: 420, y: 197, via: 'Q440 392 500 350V197' },
  saffron: { x: 370, y: 195 },
  cinnabar: { x: 135, y: 440, via: 'H215V385H315V440Q300 474 180 452' },
  viridian: { x: 135, y: 260 },
  gate: { x: 52, y: 232, via: 'H52' },
  lorelei: { x: 52, y: 185 },
  bruno: { x: 52, y: 150 },
  agatha: { x: 52, y: 115 },
  lance: { x: 52, y: 80 },
  champion: { x: 52, y: 45 },
};

export const TOWNS: Record<string, Point> = {
  Pallet: { x: 135, y: 380 },
  Viridian: { x: 172, y: 284 },
  Pewter: { x: 178, y: 130 },
  Cerulean: { x: 304, y: 126 },
  Vermilion: { x: 432, y: 310 },
  Lavender: { x: 540, y: 224 },
  Celadon: { x: 246, y: 226 },
  Saffron: { x: 320, y: 230 },
  Fuchsia: { x: 362, y: 412 },
  Cinnabar: { x: 62, y: 440 },
  'Indigo Plateau': { x: 134, y: 18 },
};

/** An SVG path along the road between two stops that follow each other. */
export function wayBetween(from: StopId, to: StopId): string {
  const { x, y, via = '' } = SPOTS[to];
  return `M${SPOTS[from].x} ${SPOTS[from].y}${via}L${x} ${y}`;
}
