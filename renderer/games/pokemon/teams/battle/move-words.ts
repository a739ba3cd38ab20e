// What a move's button says.
import { percent } from '../../../../../engine/core/words.ts';
import type { Offer, Preview, Threat } from '../../../../../engine/pokemon/teams/model.ts';

const MULTIPLIERS: Record<number, string> = { 0: 'No effect', 0.25: '×¼', 0.5: '×½', 2: '×2', 4: '×4' };
const DRAWBACKS: Record<NonNullable<Preview['drawback']>, string> = {
  faints: 'User faints',
  recharges: 'Then rests',
  charges: 'Takes 2 turns',
  recoil: 'Recoil',
};

const FUTILE: Record<NonNullable<Preview['futile']>, string> = {
  always: 'No effect',
  now: 'No effect now',
  'unless-woken': 'Works only if it wakes first',
  'unless-switched': 'Works only if they switch',
};

/** Whole percentages, but for the 1 in 256 that makes nothing in generation 1 certain. */
const chance = (share: number): string => percent(share, share > 0.99 && share < 1 ? 1 : 0);

function range({ least, most }: { least: number; most: number }): string {
  // 100% is kept for a hit that takes all.
  const [low, high] = [least, most].map((share) => (share < 1 ? Math.min(99, Math.round(share * 100)) : 100));
  return low === high ? `${low}%` : `${low}–${high}%`;
}

/** The most that the first, which is the hardest, can take. */
export const worstThreat = ([{ most }]: Threat[]): string => range({ least: most, most });

export function threatInWords(threat: Threat): string {
  const { move, most, knockOut } = threat;
  if (most === 0) return `The foe's ${move} would do nothing.`;
  return `The foe's ${move} would take ${range(threat)}${knockOut > 0 ? ` (${chance(knockOut)} KO)` : ''}.`;
}

export interface MoveWords {
  /** What it does. */
  detail: string;
  /** How often it hits. */
  accuracy: string;
  drawback: string;
  /** All of it in sentences. */
  title: string;
}

function sentences(about: string, { damage, knockOut }: Preview, multiplier?: string): string {
  if (!damage) return about;
  const hit = damage.critical ? 'A critical hit, which is likely,' : 'A plain hit';
  return [
    `${hit} takes ${range(damage)} of the target's full health${multiplier ? ` (${multiplier} for its type)` : ''}.`,
    `Counting misses and critical hits, the chance to knock out is ${chance(knockOut)}.`,
    about,
  ].join(' ');
}

export function wordsFor({ move, usable, about, effectiveness, preview }: Offer): MoveWords {
  const plain = { detail: about, accuracy: '', drawback: '', title: about };
  if (!usable) return { ...plain, detail: move?.pp === 0 ? 'No PP left' : 'Disabled' };
  if (!preview) return plain;
  const { damage, knockOut, futile } = preview;
  const drawback = preview.drawback ? DRAWBACKS[preview.drawback] : '';
  if (futile) return { ...plain, drawback, detail: FUTILE[futile] };
  const figures =
    damage && [`${range(damage)} damage`, knockOut > 0 && `${chance(knockOut)} KO`].filter(Boolean).join(' · ');
  return {
    detail: figures ?? about,
    accuracy: preview.accuracy < 1 ? `Hits ${chance(preview.accuracy)}` : damage ? 'Never misses' : '',
    drawback,
    title: sentences(about, preview, MULTIPLIERS[effectiveness ?? 1]),
  };
}
