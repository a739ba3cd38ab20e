import { css } from 'lit';

/** A pose uses `translate`, `rotate` and `scale`; motions.ts adds `transform`. So each pose is whole with motion off. */
export const poses = css`
  .creature,
  .creature :is(.whole, .crown, .trunk, .face, .ear, .arm, .foot, .tail, .sprout, .shadow) {
    transition-property: translate, rotate, scale;
    transition-duration: calc(var(--beat) * 2);
    transition-timing-function: cubic-bezier(0.3, 1.25, 0.5, 1);
  }
  .ear {
    rotate: 28deg;
  }
  .arm {
    rotate: 22deg;
  }

  .waiting .whole {
    rotate: -3deg;
  }
  .waiting .ear.left {
    rotate: 58deg;
  }
  .waiting .arm.right {
    translate: 8px 0;
    rotate: -125deg;
  }

  .eating {
    .whole {
      rotate: -5deg;
    }
    .trunk {
      scale: 1.05 1;
    }
    .face {
      translate: -8px 2px;
    }
    .ear {
      rotate: 44deg;
    }
    .arm.left {
      translate: -4px 20px;
      rotate: 96deg;
    }
    .arm.right {
      translate: -20px 20px;
      rotate: 96deg;
    }
    .foot {
      translate: 8px -3px;
      rotate: -22deg;
    }
  }

  .hungry,
  .refusing {
    --leaf: #c9b957;
    .trunk {
      scale: 0.92 1;
    }
    .ear {
      translate: 6px 6px;
      rotate: 138deg;
    }
    .sprout {
      rotate: 48deg;
    }
    .tail {
      translate: -12px 2px;
      rotate: 42deg;
      scale: 0.85;
    }
    .arm {
      translate: -16px 16px;
      rotate: 68deg;
    }
  }

  .refusing {
    .whole {
      rotate: -7deg;
    }
    .face {
      translate: -8px -3px;
      rotate: -7deg;
    }
    .ear.right {
      rotate: 84deg;
    }
    .sprout {
      rotate: -48deg;
    }
    .tail {
      translate: -150px 0;
      rotate: -36deg;
      scale: -0.8 0.8;
    }
    .arm.right {
      translate: -2px 12px;
      rotate: -76deg;
      scale: 1.1 1.45;
    }
  }

  .playing {
    .whole {
      translate: 0 -38px;
      rotate: 9deg;
    }
    .shadow {
      scale: 0.7;
    }
    .face {
      translate: 7px -6px;
    }
    .ear.left {
      rotate: 52deg;
    }
    .ear.right {
      rotate: 6deg;
    }
    .arm {
      translate: 6px -8px;
      rotate: -128deg;
      scale: 1 1.2;
    }
    .foot {
      translate: 10px 2px;
      rotate: -28deg;
    }
    .tail {
      translate: -8px 10px;
      rotate: 22deg;
    }
  }

  .puzzled {
    .whole {
      rotate: 6deg;
    }
    .ear.right {
      rotate: 96deg;
    }
    .arm.left {
      rotate: 160deg;
    }
  }

  .bored,
  .sleeping {
    .trunk {
      scale: 1.24 0.66;
    }
    .trunk :is(.cream, .wear) {
      opacity: 0;
    }
    .shadow {
      scale: 1.4 1;
    }
    .crown {
      translate: 0 57px;
    }
    .face {
      translate: -4px 52px;
    }
    .ear {
      translate: 26px 12px;
      rotate: 116deg;
    }
    .ear.right {
      translate: 16px 4px;
      rotate: 76deg;
    }
    .sprout {
      rotate: -32deg;
    }
    .arm {
      translate: 14px 54px;
      rotate: 80deg;
    }
    .foot {
      translate: 66px -2px;
      scale: 0.8;
    }
    .tail {
      translate: 22px -2px;
      rotate: 52deg;
      scale: 0.9;
    }
  }
`;
