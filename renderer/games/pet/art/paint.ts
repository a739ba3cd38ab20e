import { css } from 'lit';

/** The colours of the creature and its things. --coat is its hue. */
export const paint = css`
  svg {
    --fur: oklch(0.82 0.115 var(--coat));
    --fur-dark: oklch(0.73 0.13 var(--coat));
    --outline: oklch(0.36 0.07 var(--coat));
    --pen: #33222a;
    /* A picture keeps its colours in high contrast, as a photograph does. */
    forced-color-adjust: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .fur {
    fill: var(--fur);
    stroke: var(--outline);
    stroke-width: 4;
  }
  .fur.dark {
    fill: var(--fur-dark);
  }
  .shade {
    fill: var(--fur-dark);
    opacity: 0.55;
  }
  .cream {
    fill: oklch(0.965 0.03 calc(var(--coat) + 15));
  }
  .blush {
    fill: #f5908f;
    opacity: 0.8;
  }
  .marks,
  .gleam,
  .crease,
  .stem,
  .line,
  .seeds {
    fill: none;
    stroke-width: 5;
  }
  .marks {
    stroke: var(--fur-dark);
    stroke-width: 6;
  }
  .gleam {
    stroke: rgb(255 255 255 / 0.55);
  }
  .crease {
    stroke: var(--outline);
    stroke-width: 2.5;
  }
  .stem {
    stroke: #2f5d34;
  }
  .leaf {
    fill: var(--leaf, #7cc465);
    stroke: #2f5d34;
    stroke-width: 3.5;
  }
  .tip {
    fill: var(--outline);
  }
  .petal {
    fill: #fff7fb;
    stroke: #a8466b;
    stroke-width: 3;
  }
  .pollen {
    fill: #f2c14e;
    stroke: #9a7014;
    stroke-width: 2.5;
  }
  .shell {
    fill: #fffaf0;
    stroke: var(--outline);
    stroke-width: 4;
  }
  .scarf {
    fill: oklch(0.52 0.14 calc(var(--coat) + 170));
    stroke: var(--pen);
    stroke-width: 3.5;
  }
  .spots {
    stroke: #fff;
    stroke-width: 6;
  }
  .line {
    stroke: var(--pen);
  }
  .line.thin {
    stroke-width: 3.5;
  }
  .ink {
    fill: var(--pen);
  }
  .white {
    fill: #fff;
  }
  .gape {
    fill: #7a2b3a;
    stroke: var(--pen);
    stroke-width: 3;
  }
  .tongue {
    fill: #f5868f;
  }
  .water {
    fill: #b5e6ff;
    stroke: #4d9fd6;
    stroke-width: 1.5;
  }
  .biscuit {
    fill: #dda057;
    stroke: #6f4018;
    stroke-width: 3;
  }
  .seeds {
    stroke: #6f4018;
  }
  .shadow {
    fill: rgb(40 18 8 / 0.22);
  }
`;
