import { css } from 'lit';
import { loop, swing } from './motions.ts';

/** The poses and motions of a pet that is stroked, fetches its ball or grows. */
export const reactions = css`
  .stroked {
    .whole {
      rotate: 7deg;
      ${swing(2, 'rotate(-9deg) scale(1.03, 0.95)')}
    }
    .ear {
      rotate: 82deg;
    }
    .arm {
      translate: -14px 10px;
      rotate: 84deg;
    }
    .tail {
      ${swing(0.75, 'rotate(22deg)')}
    }
  }

  .chasing {
    .whole {
      rotate: 14deg;
      ${swing(0.75, 'translateY(-22px)')}
    }
    .face {
      translate: 18px -4px;
    }
    .ear.right {
      rotate: -34deg;
    }
    .ear.left {
      rotate: 76deg;
    }
    .arm.right {
      rotate: -92deg;
    }
    .tail {
      translate: -150px 0;
      scale: -1 1;
    }
    .foot {
      ${swing(0.75, 'rotate(-40deg)')}
    }
  }
  /* It sets off once the ball has flown past. */
  .placed:has(.chasing) {
    transition: translate calc(var(--beat) * 3.5) ease-in-out calc(var(--beat) * 2.5);
  }
  .ball.thrown {
    ${loop('thrown', 6)}
    animation-iteration-count: 1;
  }

  .fetched {
    .whole {
      ${swing(1.5, 'translateY(-12px)')}
    }
    .arm {
      translate: -6px 14px;
      rotate: 70deg;
    }
    .tail {
      ${swing(0.75, 'rotate(22deg)')}
    }
  }

  .growing {
    .whole {
      scale: 1.1 0.86;
      ${swing(0.4, 'skewX(5deg)')}
    }
    .ear {
      rotate: 96deg;
    }
  }

  .grown {
    .whole {
      ${swing(1.5, 'translateY(-30px)')}
    }
    .ear {
      rotate: 14deg;
    }
    .arm {
      translate: 6px -8px;
      rotate: -132deg;
      scale: 1 1.25;
    }
  }
  .rays {
    fill: var(--gold);
    opacity: 0.5;
    ${swing(8, 'rotate(30deg)')}
  }

  @keyframes thrown {
    0% {
      --motion: translate(-400px, 40px) rotate(-540deg);
      animation-timing-function: ease-out;
    }
    25% {
      --motion: translate(-250px, -230px) rotate(-380deg);
      animation-timing-function: ease-in;
    }
    50% {
      --motion: translate(-90px, 0) rotate(-200deg);
      animation-timing-function: ease-out;
    }
    65% {
      --motion: translate(-45px, -70px) rotate(-100deg);
      animation-timing-function: ease-in;
    }
    80% {
      --motion: translate(-10px, 0) rotate(-20deg);
    }
  }
`;
