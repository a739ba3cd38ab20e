// Every loop is paused: frames.ts moves them on.
import { css, unsafeCSS, type CSSResult } from 'lit';

// Loops move this property, not `transform` itself. An animated transform gives each part of the creature a layer of its
// own, which blurs it and makes every frame dearer.
CSS.registerProperty({ name: '--motion', syntax: '<transform-list>', inherits: false, initialValue: 'translate(0)' });

export const loop = (name: string, beats: number): CSSResult =>
  unsafeCSS(`transform: var(--motion); animation: ${name} calc(var(--beat) * ${beats}) ease-in-out infinite paused;`);

/** The same functions, doing nothing. Between unlike lists a transform becomes a 3D matrix, which gets a layer too. */
const atRest = (transform: string): string =>
  transform.replace(/(\w+)\(.*?\)/g, (_call, name: string) => `${name}(${name.startsWith('scale') ? 1 : 0})`);

/** Swings from the still pose to `to` and back, each way in that many beats. */
export const swing = (beats: number, to: string): CSSResult => css`
  ${loop('swing', beats)}
  --from: ${unsafeCSS(atRest(to))};
  --to: ${unsafeCSS(to)};
  animation-direction: alternate;
`;

export const motions = css`
  .eyes {
    ${loop('blink', 21)}
  }

  .waiting {
    .whole {
      ${swing(7, 'scale(1.015, 0.98)')}
    }
    .arm.right {
      ${swing(2, 'rotate(28deg)')}
    }
    .tail {
      ${swing(5, 'rotate(10deg)')}
    }
  }

  .eating {
    .mouth {
      ${swing(1.5, 'scale(0.85, 0.25)')}
    }
    .jowls {
      ${swing(1.5, 'scale(1.08)')}
    }
    .snack,
    .face {
      ${swing(1.5, 'translateY(-3px)')}
    }
    .ear {
      ${swing(3, 'rotate(9deg)')}
    }
    .tail {
      ${swing(1.5, 'rotate(18deg)')}
    }
  }

  .hungry {
    .whole {
      ${loop('rumble', 11)}
    }
    .mouth {
      ${swing(1.4, 'scale(1.12, 0.8)')}
    }
    .arm {
      ${swing(3, 'rotate(14deg)')}
    }
    .tear {
      ${loop('fall', 8)}
    }
  }

  .refusing {
    .face {
      ${swing(1.5, 'translateX(15px)')}
    }
    .ear {
      ${swing(1.5, 'rotate(9deg)')}
    }
    .arm.right {
      ${swing(3, 'scale(1, 0.72)')}
    }
  }

  .playing {
    .whole {
      ${loop('hop', 4.5)}
    }
    .shadow {
      ${swing(2.25, 'scale(1.4)')}
    }
    .ear,
    .arm {
      ${swing(2.25, 'rotate(26deg)')}
    }
    .tail,
    .sprout {
      ${swing(1.125, 'rotate(-16deg)')}
    }
  }

  .bored {
    .whole {
      ${swing(11, 'scale(0.985, 1.07)')}
    }
    .gaze {
      ${swing(16, 'translateX(10px)')}
    }
    .tail {
      ${swing(6, 'rotate(-20deg)')}
    }
    .arm.left {
      ${swing(2, 'rotate(12deg)')}
    }
  }

  .sleeping .whole {
    ${swing(9, 'scale(0.985, 1.07)')}
  }
  .puzzled .whole {
    ${swing(7, 'rotate(-5deg)')}
  }

  .ball.tossed {
    ${swing(2.25, 'translate(-14px, 50px) rotate(-150deg)')}
  }
  .ball.spurned {
    ${swing(3, 'translateX(-16px) rotate(-36deg)')}
  }
  .drift {
    ${swing(6, 'translateY(-8px)')}
  }
  .twinkle {
    ${swing(2.25, 'scale(0.45) rotate(45deg)')}
  }
  .crumbs {
    ${loop('fall', 3)}
  }
  .growl {
    ${swing(1.5, 'translateX(4px)')}
  }

  @keyframes swing {
    from {
      --motion: var(--from);
    }
    to {
      --motion: var(--to);
    }
  }
  @keyframes blink {
    0%,
    94%,
    100% {
      --motion: scaleY(1);
    }
    97% {
      --motion: scaleY(0.08);
    }
  }
  @keyframes fall {
    to {
      --motion: translateY(30px);
      fill-opacity: 0;
      stroke-opacity: 0;
    }
  }
  @keyframes hop {
    0%,
    100% {
      --motion: rotate(0) translateY(0);
      animation-timing-function: ease-in;
    }
    42%,
    58% {
      --motion: rotate(-9deg) translateY(38px);
      animation-timing-function: ease-out;
    }
    50% {
      --motion: rotate(-9deg) translateY(38px) scale(1.09, 0.88);
    }
  }
  @keyframes rumble {
    0%,
    60%,
    90%,
    100% {
      --motion: skewX(0);
    }
    65%,
    75%,
    85% {
      --motion: skewX(2.2deg);
    }
    70%,
    80% {
      --motion: skewX(-2.2deg);
    }
  }
`;
