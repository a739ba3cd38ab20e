import { css } from 'lit';
import { loop, swing } from './motions.ts';

/** Each trick's pose and its motion. As with the other poses, it can be told with motion off. */
export const tricks = css`
  .bow {
    .whole {
      rotate: -8deg;
      ${swing(3.75, 'rotate(8deg) scale(0.96, 1.2)')}
    }
    .trunk {
      scale: 1.04 0.8;
    }
    .crown {
      translate: 0 38px;
    }
    .wear {
      scale: 1 0.62;
    }
    .face {
      translate: -6px 28px;
    }
    .ear {
      rotate: 78deg;
    }
    .arm.left {
      translate: 6px 6px;
      rotate: -104deg;
      scale: 1 1.3;
    }
    .arm.right {
      translate: -8px 34px;
      rotate: 84deg;
    }
    .tail {
      translate: -6px -24px;
      rotate: -14deg;
    }
  }

  .twirl {
    .whole {
      translate: 0 -16px;
      rotate: -7deg;
      ${loop('twirl', 3.75)}
    }
    .ear {
      rotate: 74deg;
    }
    .arm {
      translate: 10px -6px;
      rotate: -100deg;
      scale: 1 1.25;
    }
    .foot.left {
      translate: -26px 12px;
      rotate: 70deg;
    }
    .foot.right {
      translate: 34px -12px;
      rotate: -50deg;
    }
  }

  .balance {
    .whole {
      ${swing(2.5, 'skewX(-5deg)')}
    }
    .face {
      translate: 0 -14px;
    }
    .ear {
      rotate: 66deg;
    }
    .sprout {
      scale: 1 var(--reach, 1.3);
    }
    .arm {
      translate: 12px 0;
      rotate: -84deg;
      scale: 1 1.25;
      ${swing(1.25, 'rotate(-24deg)')}
    }
  }
  .balance.grown-up {
    --reach: 0.82;
  }
  .balanced {
    ${swing(2.5, 'translateX(20px) rotate(50deg)')}
  }

  .headstand {
    .whole {
      translate: 0 -172px;
      rotate: 180deg;
      ${swing(3, 'translateX(-10px) rotate(-4deg)')}
    }
    .ear {
      rotate: 92deg;
    }
    .sprout {
      rotate: 84deg;
    }
    .arm {
      translate: 12px -30px;
      rotate: -158deg;
      scale: 1 1.9;
    }
    .foot {
      translate: 0 14px;
      ${swing(1.5, 'rotate(-34deg) translateY(8px)')}
    }
  }

  .juggle {
    .face {
      translate: 0 -10px;
    }
    .ear {
      rotate: 58deg;
    }
    .arm {
      translate: 10px 0;
      rotate: -112deg;
      scale: 1 1.2;
      ${swing(1, 'rotate(30deg)')}
    }
  }
  .juggled {
    offset: path('M-122-104C-130-340 130-340 122-104Q0-20-122-104') calc(var(--turn) * 100%);
    ${loop('juggle', 6)}
    animation-timing-function: linear;
    animation-delay: calc(var(--beat) * var(--turn) * -6);
  }

  @keyframes twirl {
    50% {
      --motion: translateY(-14px) scaleX(-1);
    }
  }
  @keyframes juggle {
    from {
      offset-distance: 0%;
    }
    to {
      offset-distance: 100%;
    }
  }
`;
