// The League's own pictures. Each is decoration: put its name beside it.
import { css, html, type TemplateResult } from 'lit';

const FILES = import.meta.glob<string>('./art/**/*.svg', { eager: true, query: '?url', import: 'default' });

export const drawingUrl = (name: string): string | undefined =>
  FILES[`./art/${name.toLowerCase().replaceAll(' ', '-')}.svg`];

const drawing = (name: string, kind = ''): TemplateResult =>
  html`<img class=${kind} alt="" draggable="false" src=${drawingUrl(name) ?? ''} />`;

/** Any other trainer looks keen. */
const FACES: Record<string, string> = {
  rival: 'sly',
  champion: 'sly',
  giovanni: 'sly',
  agatha: 'sly',
  sabrina: 'sly',
  brock: 'calm',
  erika: 'calm',
  lorelei: 'calm',
  blaine: 'calm',
  walker: 'calm',
};

/** Sized by --portrait. */
export function portrait(trainer: string, isBeaten = false): TemplateResult {
  // A match file may name a trainer whom this version has not drawn.
  const known = drawingUrl(`trainers/${trainer}`) ? trainer : 'walker';
  const face = isBeaten ? 'beaten' : (FACES[known] ?? 'keen');
  return html`<span class="portrait">${drawing(`trainers/${known}`)}${drawing(`faces/${face}`)}</span>`;
}

/** Sized by --badge. */
export const badgeDrawing = (badge: string): TemplateResult => drawing(`badges/${badge}`, 'badge');

/** A stone or the cable by its name, or else a machine. Sized by --badge. */
export const giftDrawing = (item?: string): TemplateResult => drawing(`gifts/${item ?? 'machine'}`, 'badge');

export const BADGES = ['Boulder', 'Cascade', 'Thunder', 'Rainbow', 'Soul', 'Marsh', 'Volcano', 'Earth'];

export function badgeCase(earned: string[]): TemplateResult {
  const slot = (badge: string): TemplateResult => {
    const words = `${badge} Badge${earned.includes(badge) ? '' : ', not yet won'}`;
    return html`<li class=${earned.includes(badge) ? '' : 'missing'} title=${words}>
      ${badgeDrawing(badge)}<span class="unseen">${words}</span>
    </li>`;
  };
  return html`<ul class="badges" aria-label="Badges">
    ${BADGES.map(slot)}
  </ul>`;
}

export const drawingStyles = css`
  .portrait {
    display: grid;
    flex: none;
    width: var(--portrait, 5em);
    aspect-ratio: 1;
    overflow: hidden;
    border: 2px solid #33222a;
    border-radius: 22%;
    background: radial-gradient(#fff6e0 35%, #f2d58e);
    forced-color-adjust: none;
  }
  .portrait img {
    grid-area: 1 / 1;
    width: 100%;
  }
  .badge {
    display: block;
    flex: none;
    width: var(--badge, 100%);
    aspect-ratio: 1;
  }
  .badges {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 4rem));
    gap: 2px;
  }
  .badges li {
    position: relative;
  }
  .missing .badge {
    filter: contrast(0);
    opacity: 0.25;
  }
`;
