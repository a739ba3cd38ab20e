// One shower of confetti, down a box that is positioned, hides its overflow and is a size container.
import { css, html, type TemplateResult } from 'lit';
import { vars } from '../format.ts';

const PIECES = Array.from({ length: 26 }, (_piece, index) => ({
  x: (index * 37) % 100,
  wait: ((index * 7) % 13) / 2,
  tint: (index * 67) % 360,
}));

/** It starts after this many beats. */
export const confetti = (after = 0): TemplateResult[] =>
  PIECES.map((piece) => html`<i class="confetti" .style=${vars({ ...piece, wait: after + piece.wait })}></i>`);

export const confettiStyles = css`
  .confetti {
    position: absolute;
    top: -14px;
    left: calc(var(--x) * 1%);
    width: 8px;
    height: 12px;
    background: oklch(0.78 0.17 var(--tint));
    animation: flutter calc(var(--beat) * 10) calc(var(--beat) * var(--wait)) ease-in;
  }
  @keyframes flutter {
    to {
      translate: 24px 110cqh;
      rotate: 620deg;
    }
  }
`;
