// The moments of a run: a badge, an evolution, a new friend and the Hall of Fame. Each plays once, as it appears.
import { css, html, type TemplateResult } from 'lit';
import type { Look } from '../../../engine/league/types.ts';
import { vars } from '../../ui/format.ts';
import { badgeDrawing } from './drawings.ts';
import { sprite } from './pieces.ts';

const rays = html`<i class="rays"></i>`;

export const badgeMoment = (badge: string): TemplateResult =>
  html`<div class="moment">${rays}<span class="pinned">${badgeDrawing(badge)}</span></div>`;

export const arrival = (look: Look, order = 0): TemplateResult =>
  html`<div class="moment" .style=${vars({ order })}>${rays}${sprite(look, 'leaping')}</div>`;

/** It goes in an element of the class `slow`, whose --climax is when the new form is seen. */
export const evolution = (before: Look, after: Look): TemplateResult =>
  html`<div class="moment">${rays}${sprite(before, 'outgrown')}${sprite(after, 'grown')}</div>`;

export const momentStyles = css`
  .moment {
    --wait: calc(var(--beat) * var(--order, 0) * 1.5);
    --climax: var(--wait);
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
  }
  .slow,
  .slow .moment {
    --wait: calc(var(--beat) * (2 + var(--order) * 3));
    --climax: calc(var(--wait) + var(--beat) * 10);
  }
  .moment > :not(.rays) {
    position: relative;
    grid-area: 1 / 1;
  }
  .rays {
    position: absolute;
    inset: -22%;
    background: repeating-conic-gradient(#ffe9a0 0 11deg, transparent 11deg 30deg);
    mask: radial-gradient(closest-side, #000 35%, transparent);
    pointer-events: none;
    animation: shine calc(var(--beat) * 8) var(--climax) ease-out backwards;
  }
  .pinned {
    animation: pin calc(var(--beat) * 5) cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .leaping {
    transform-origin: bottom;
    animation: leap calc(var(--beat) * 5) var(--wait) backwards;
  }
  .outgrown {
    opacity: 0;
    animation: outgrow calc(var(--beat) * 11) var(--wait) linear backwards;
  }
  .grown {
    animation: grow calc(var(--beat) * 11) var(--wait) linear backwards;
  }
  @keyframes shine {
    from {
      opacity: 0;
      scale: 0.2;
      rotate: -70deg;
    }
  }
  @keyframes pin {
    from {
      scale: 0;
      rotate: y 720deg;
    }
  }
  @keyframes leap {
    0% {
      scale: 0;
      filter: brightness(5);
    }
    35% {
      scale: 1;
      translate: 0 -22%;
    }
    55%,
    100% {
      translate: 0 0;
      filter: none;
    }
    75% {
      translate: 0 -9%;
    }
  }
  /* The two forms take turns as white shapes, by size alone, so that nothing flashes. */
  @keyframes outgrow {
    0%,
    12% {
      opacity: 1;
      filter: none;
    }
    26%,
    54% {
      scale: 1;
      opacity: 1;
      filter: brightness(0) invert(1);
    }
    40%,
    66%,
    100% {
      scale: 0;
      opacity: 1;
      filter: brightness(0) invert(1);
    }
  }
  @keyframes grow {
    0%,
    26%,
    54% {
      scale: 0;
      filter: brightness(0) invert(1);
    }
    40%,
    68%,
    82% {
      scale: 1.1;
      filter: brightness(0) invert(1);
    }
  }
`;
