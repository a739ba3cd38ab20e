import { css, html, type TemplateResult } from 'lit';
import { backdrop, backdropStyles, type Backdrop } from '../../ui/cast/backdrop.ts';

const BACKDROPS: Backdrop[] = ['forest', 'fens', 'volcano'];

/** Each region's colours are for the host of a scene, whose `data-region` picks them. */
const styles = css`
  .scene {
    --ground: #12261c;
    --soft: #e6dfcf;
    --focus: var(--gold);
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    height: 100%;
    border: 5px solid var(--wood);
    border-radius: var(--radius-l);
    background: var(--ground);
    color: var(--on-felt);
    box-shadow: var(--shadow);
  }
  .scene[data-region='1'] {
    --ground: #14172a;
  }
  .scene[data-region='2'] {
    --ground: #220f0e;
  }
  .scenery {
    position: absolute;
    inset: 0 0 var(--below-scenery, 28%);
    z-index: -1;
    overflow: hidden;
    border-radius: 17px 17px 0 0;
    mask: linear-gradient(#000 82%, transparent);
  }
  /* The horizon rises, so that the back row has ground to stand on. */
  .scene:has(.enemies) .backdrop {
    top: -42%;
    height: 142%;
  }
`;
export const sceneryStyles = [backdropStyles, styles];

export function scenery(region: number): TemplateResult {
  return html`<div class="scenery">${backdrop(BACKDROPS[region])}</div>`;
}
