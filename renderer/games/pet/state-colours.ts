import { css } from 'lit';

/** A state's name as a class gives --state, and --state-soft to stand behind text. */
export const stateColours = css`
  .eating {
    --state-hue: 150;
  }
  .hungry {
    --state-hue: 28;
  }
  .playing {
    --state-hue: 245;
  }
  .bored {
    --state-hue: 300;
  }
  .eating,
  .hungry,
  .playing,
  .bored {
    --state: light-dark(oklch(0.48 0.13 var(--state-hue)), oklch(0.8 0.11 var(--state-hue)));
    --state-soft: light-dark(oklch(0.93 0.04 var(--state-hue)), oklch(0.33 0.05 var(--state-hue)));
  }
`;
