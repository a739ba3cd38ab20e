import { css, html, type TemplateResult } from 'lit';
import first from '~icons/game-icons/swordman';
import second from '~icons/game-icons/swordwoman';
import { icon } from '../../ui/icon.ts';

/** Sized by --figure. The colours are those of the two ends of the bar of odds. */
export const figureStyles = css`
  .figure {
    display: inline-flex;
    color: var(--gold);
    font-size: calc(var(--figure) / 1.15);
    filter: drop-shadow(0 3px 0 rgb(0 0 0 / 0.3));
    transition:
      rotate calc(var(--beat) * 2) ease-in,
      opacity calc(var(--beat) * 2);
  }
  .figure.second {
    color: #a9c8ee;
    scale: -1 1;
  }
  .figure.fallen {
    rotate: -75deg;
    opacity: 0.5;
  }
  .figure.second.fallen {
    rotate: 75deg;
  }
`;

export function figure(side: number, fallen = false): TemplateResult {
  return html`<span class="figure ${side === 0 ? '' : 'second'} ${fallen ? 'fallen' : ''}"
    >${icon(side === 0 ? first : second)}</span
  >`;
}
