import { css, html, type TemplateResult } from 'lit';
import arena from './backdrops/arena.svg';
import dungeon from './backdrops/dungeon.svg';
import fens from './backdrops/fens.svg';
import forest from './backdrops/forest.svg';
import meadow from './backdrops/meadow.svg';
import volcano from './backdrops/volcano.svg';

const BACKDROPS = { arena, dungeon, fens, forest, meadow, volcano };
export type Backdrop = keyof typeof BACKDROPS;

/** Give the element that holds a backdrop the class `staged`. Text on it needs a background of its own. */
export const backdropStyles = css`
  .staged {
    position: relative;
    isolation: isolate;
    border-radius: var(--radius);
  }
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: cover;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    .backdrop {
      display: none;
    }
  }
`;

/** The ground is its lower half, whatever its shape. */
export function backdrop(place: Backdrop): TemplateResult {
  return html`<img class="backdrop" alt="" src=${BACKDROPS[place]} />`;
}
