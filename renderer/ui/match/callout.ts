import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatNumber } from '../../../engine/core/words.ts';

export const calloutStyles = css`
  .callout {
    position: absolute;
    top: -10px;
    left: 50%;
    z-index: 2;
    translate: -50%;
    padding: 1px 10px;
    border-radius: 99px;
    background: #fdf6e7;
    color: #4a3f32;
    box-shadow: var(--shadow-l);
    font: 700 1.05rem/1.4 var(--font-display);
    white-space: nowrap;
    pointer-events: none;
    animation: callout calc(var(--beat) * 1.5) cubic-bezier(0.2, 1.6, 0.4, 1);
  }
  .callout.harm {
    background: #b92d24;
    color: #fff;
  }
  .callout.boon {
    background: var(--gold);
    color: var(--on-gold);
  }
  @keyframes callout {
    from {
      scale: 0.4;
      translate: -50% 18px;
    }
  }
  @media (forced-colors: active) {
    .callout {
      border: 1px solid;
    }
  }
`;

/** A word or number that pops up over a piece, anew for each beat. The log says the same to screen readers. */
export function callout(beat: number, text: string, tone: 'harm' | 'boon' | 'plain'): unknown {
  return keyed(beat, html`<span class="callout ${tone}" aria-hidden="true">${text}</span>`);
}

/** For an attack, shown over its target, where 0 damage is a miss. */
export function blowCallout(beat: number, damage: number): unknown {
  return damage > 0 ? callout(beat, `−${formatNumber(damage)}`, 'harm') : callout(beat, 'Dodged', 'plain');
}
