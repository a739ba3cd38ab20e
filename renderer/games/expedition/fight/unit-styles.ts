import { css } from 'lit';

export const unitStyles = css`
  .enemies {
    display: flex;
    flex: 1;
    justify-content: center;
    min-height: 0;
    padding: 0.2em 0.5em 0;
  }
  .enemy {
    --bar: #e2574a;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto 3.1em / minmax(0, 1fr);
    gap: 0.2em;
    width: calc(var(--share) * 100%);
    padding-inline: 0.25em;
    transition: opacity calc(var(--beat) * 2) var(--beat);
    animation: arrive calc(var(--beat) * 2);
  }
  .enemy.gone {
    opacity: 0;
  }
  .figure {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    container-type: size;
  }
  .figure > dh-figure {
    --figure: min(80cqh, 88cqw);
    position: absolute;
    bottom: 0;
  }
  .boss .figure > dh-figure {
    --figure: min(68cqh, 60cqw);
  }
  .figure dh-die {
    --die: 1.9em;
    position: absolute;
    top: 25%;
    left: 4%;
    rotate: 12deg;
  }
  .plate {
    position: relative;
    padding: 0.1em 0.45em 0.35em;
    border-radius: 0.5em;
    background: #14100d;
  }
  .plate .clip {
    font-size: 0.92em;
    font-weight: 600;
  }
  .after {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    color: var(--bad);
  }
  .plate .after {
    color: #ffd98a;
  }
  .intent {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding-inline: 0.3em;
    overflow: hidden;
    border: 1px solid #c9a5ff;
    border-radius: 0.6em;
    background: #45296e;
    color: #fff;
    line-height: 1.05;
    text-align: center;
  }
  .intent.attack {
    border-color: #ff9a86;
    background: #8f2019;
  }

  .intent.idle {
    border: 1px dashed #a79d8c;
    background: #14100d;
  }
  .blow {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    line-height: 1.2;
  }
  .blow b {
    font-size: 1.3em;
    line-height: 1;
  }
  .rider {
    color: #ffe9b8;
    font-size: 0.82em;
    line-height: 0.95;
  }
  .lines {
    flex: none;
    width: calc(100% - 1em);
    height: calc(var(--stand) + 0.5em);
    margin: 0 0.5em calc(-1 * var(--stand));
    overflow: visible;
    fill: none;
    stroke: #ff5a45;
    filter: drop-shadow(0 0 1px #000);
    stroke-width: 0.17em;
    stroke-linecap: round;
    /* Behind the heroes, or they would strike through their faces. */
    z-index: 1;
  }
  .lines path {
    vector-effect: non-scaling-stroke;
  }
  .lines .end {
    stroke-width: 0.65em;
  }
  .badges {
    display: flex;
    gap: 0.15em;
    min-height: 1.3em;
  }
  .figure .badges {
    position: absolute;
    right: 0;
    bottom: 0;
    flex-direction: column-reverse;
    align-items: end;
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    padding: 0 0.4em;
    border: 1px solid oklch(0.75 0.1 var(--tint));
    border-radius: 1em;
    background: oklch(0.36 0.1 var(--tint));
    color: #fff;
    font-size: 0.85em;
    font-weight: 700;
    white-space: nowrap;
    cursor: help;
  }
  .difference {
    position: absolute;
    top: 12%;
    z-index: 2;
    padding: 0 0.5em;
    border: 2px dashed #fff;
    border-radius: 1em;
    background: oklch(0.42 0.16 var(--tint));
    color: #fff;
    font-size: 1.35em;
    font-weight: 800;
    white-space: nowrap;
    pointer-events: none;
  }
  .hero .difference {
    top: -0.8em;
    right: 0.2em;
  }
  .hero > button.target {
    top: calc(-1 * var(--stand));
  }
  .hero > .flashes {
    top: calc(-1 * var(--stand));
  }
  button.target {
    position: absolute;
    inset: -0.15em 0.05em;
    z-index: 3;
    border: 0.22em dashed var(--gold);
    border-radius: 0.9em;
    background: none;
    /* Gold alone is lost on sand and sky. */
    box-shadow:
      0 0 0 1px #14100d,
      inset 0 0 0 1px #14100d;
    cursor: crosshair;
  }
  button.target:is(:hover, :focus) {
    border-style: solid;
    background: rgb(242 193 78 / 0.12);
  }
  .flashes {
    position: absolute;
    inset: 0;
    z-index: 5;
    pointer-events: none;
  }
  .flash {
    --wait: calc(var(--order) * var(--beat) * 0.7);
    position: absolute;
    top: calc(8% + var(--order) * 1.1em);
    left: 50%;
    display: grid;
    place-items: center;
    translate: -50%;
    opacity: 0;
    animation: linger calc(var(--beat) * 4.5) var(--wait);
  }
  .flash > * {
    grid-area: 1 / 1;
  }
  .flash b {
    z-index: 1;
    padding: 0 0.35em;
    border-radius: 1em;
    background: oklch(0.42 0.16 var(--tint));
    color: #fff;
    font: 750 1.4em / 1.2 var(--font-display);
  }
  .flash .icon {
    color: oklch(0.75 0.17 var(--tint));
    font-size: 4.2em;
    animation: var(--motion, swell) calc(var(--beat) * 3) var(--wait) both;
  }
  .flash[data-effect='damage'] {
    --motion: slash;
  }
  .flash:is([data-effect='heal'], [data-effect='sickened']) {
    --motion: lift;
  }
  @keyframes linger {
    5%,
    75% {
      opacity: 1;
    }
  }
  @keyframes slash {
    from {
      clip-path: inset(0 0 100% 100%);
      scale: 1.5;
    }
    25% {
      clip-path: inset(0);
    }
  }
  @keyframes swell {
    from {
      scale: 0.3;
    }
    40% {
      scale: 1.2;
    }
  }
  @keyframes lift {
    from {
      translate: 0 30%;
      scale: 0.6;
    }
    to {
      translate: 0 -45%;
      scale: 0.8;
    }
  }
  /* Each sits where it hides no figure: above a health card, and at an ability's top left corner. */
  .enemy > .advised {
    inset: auto auto 7.1em 0;
  }
  .hero > .advised {
    top: -1.2em;
  }
  .skill .advised {
    top: -0.9em;
    right: auto;
    left: -0.9em;
  }
  @container (height < 440px) {
    .scene {
      --stand: 2.2em;
      overflow: hidden auto;
    }
    .enemies {
      min-height: 7em;
    }
    .enemy {
      grid-template-rows: minmax(0, 1fr) auto 2.4em;
    }
  }
  /* Here the page scrolls, and the tray must stick to its edge and not to the table's. */
  @media (max-width: 760px) {
    :host {
      min-height: 400px;
    }
    .scene {
      overflow: visible;
    }
  }
  @media (forced-colors: active) {
    .lines {
      stroke: CanvasText;
    }
    button.target {
      forced-color-adjust: none;
      border-color: Highlight;
    }
  }
`;
