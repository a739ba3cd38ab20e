import { css } from 'lit';

/** A standard state or an action as a class gives --state, and --state-soft to stand behind text. */
export const stateColours = css`
  .eating,
  .eat {
    --state-hue: 150;
  }
  .hungry,
  .beg {
    --state-hue: 28;
  }
  .playing,
  .play {
    --state-hue: 245;
  }
  .bored,
  .mope {
    --state-hue: 300;
  }
  .sleep {
    --state-hue: 198;
  }
  .wave {
    --state-hue: 80;
  }
  .eating,
  .hungry,
  .playing,
  .bored,
  .eat,
  .beg,
  .play,
  .mope,
  .sleep,
  .wave {
    --state: light-dark(oklch(0.46 0.12 var(--state-hue)), oklch(0.8 0.11 var(--state-hue)));
    --state-soft: light-dark(oklch(0.93 0.04 var(--state-hue)), oklch(0.33 0.05 var(--state-hue)));
  }
  .idle {
    --state: var(--ink-soft);
    --state-soft: var(--sunken);
  }
`;
