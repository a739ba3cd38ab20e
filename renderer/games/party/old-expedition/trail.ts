import { css, html, type TemplateResult } from 'lit';
import dragonIcon from '~icons/game-icons/spiked-dragon-head';
import doneIcon from '~icons/lucide/check';
import { icon } from '../../../ui/icon.ts';

/** Sized by --stop. */
export const trailStyles = css`
  .trail {
    display: flex;
    flex: none;
    justify-content: center;
    --size: var(--stop, clamp(20px, 4.4cqh, 36px));
  }
  .trail li {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    border: 1px solid currentColor;
    border-radius: 50%;
    font-size: calc(var(--size) * 0.55);
    font-weight: 700;
  }
  .trail li + li {
    margin-left: calc(var(--size) * 0.4);
  }
  .trail li + li::before {
    content: '';
    position: absolute;
    right: 100%;
    width: calc(var(--size) * 0.4);
    border-top: 2px dotted var(--on-felt-soft);
  }
  .trail .won {
    background: rgb(0 0 0 / 0.3);
  }
  .trail [aria-current='step'] {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--on-gold);
  }
`;

/** The road, with the first `won` encounters behind the party. */
export function trail(places: readonly string[], won: number): TemplateResult {
  const mark = (stop: number): unknown =>
    stop < won ? icon(doneIcon) : stop === places.length - 1 ? icon(dragonIcon) : stop + 1;
  return html`<ol class="trail" aria-label="The road">
    ${places.map(
      (place, stop) =>
        html`<li class=${stop < won ? 'won' : ''} title=${place} aria-current=${stop === won ? 'step' : 'false'}>
          ${mark(stop)}<span class="unseen">${place}${stop < won ? ', won' : ''}</span>
        </li>`,
    )}
  </ol>`;
}
