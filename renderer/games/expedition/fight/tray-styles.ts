import { css } from 'lit';

/** The player's side of a fight: the abilities as buttons, the tray, and the prompts. */
export const trayStyles = css`
  button.skill {
    position: relative;
    opacity: 1;
  }
  button.skill[aria-disabled='true'] {
    background: none;
    color: var(--ink-soft);
  }
  button.skill[aria-disabled='true'] > :is(.takes, .brief) {
    opacity: 0.72;
  }
  button.skill[aria-disabled='false'] {
    border-color: var(--edge);
  }
  .choosing button.skill[aria-disabled='false'] {
    border-color: light-dark(#96650a, var(--gold));
    background: color-mix(in srgb, var(--gold) 28%, var(--paper));
  }
  .heroes button.skill[aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-gold);
    color-scheme: light;
  }
  button.skill:focus-visible {
    --focus: var(--ink);
    z-index: 1;
    outline-offset: 0;
  }
  .hero.done {
    background: color-mix(in srgb, var(--sunken) 88%, #000);
  }
  .hero.done:not(:has(.skill[aria-disabled='false'])) .badges::after {
    content: '✓ done';
    margin-left: auto;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .heroes .hero.done.fallen .badges::after {
    content: 'fallen';
  }
  footer {
    position: relative;
    z-index: 4;
    margin-bottom: -0.5em;
    padding: 0.15em 0.5em 0.45em;
  }
  .status {
    display: grid;
    place-items: center;
    height: 2.5em;
    overflow: hidden;
    line-height: 1.15;
    text-align: center;
  }
  .controls {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .controls > button {
    position: relative;
    gap: 0.3em;
    min-height: 2.7em;
    padding: 0 0.55em;
  }
  .controls kbd {
    font-size: 0.75em;
  }
  @container (width < 800px) {
    .controls kbd,
    .controls .wide {
      display: none;
    }
  }
  .tray {
    --die: min(2.9em, 38cqw / var(--dice));
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    height: 3.8em;
    border: 0.2em solid var(--wood);
    border-radius: 0.9em;
    background: #0d0b09;
    box-shadow: inset 0 0.2em 0.6em #000;
  }
  button.die {
    position: relative;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    opacity: 1;
    cursor: grab;
    touch-action: none;
  }
  button.die[aria-pressed='true'] {
    translate: 0 -0.6em;
    scale: 1.1;
  }
  button.die.unfit {
    opacity: 0.4;
  }
  .owner {
    position: absolute;
    bottom: -0.7em;
    max-width: 115%;
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 0.75em;
    line-height: 1.2;
  }
  .hole {
    width: var(--die);
    height: var(--die);
    border: 1px dashed #5c5246;
    border-radius: 17%;
  }
  button.die .advised {
    top: -1.1em;
    right: 50%;
    translate: 50%;
  }
  .lesson,
  .banner {
    position: absolute;
    left: 50%;
    z-index: 6;
    width: max-content;
    max-width: 90%;
    translate: -50%;
    border-radius: 0.8em;
    box-shadow: var(--shadow-l);
    pointer-events: none;
  }
  .lesson {
    /* Over the heading, so that it hides no preview of a blow. */
    top: 0;
    padding: 0.1em 0.9em;
    border: 2px solid var(--gold);
    background: #fff6df;
    color: #2a2119;
  }
  @container (width < 900px) {
    .lesson {
      width: 100%;
      max-width: none;
      text-align: center;
    }
  }
  .banner {
    top: 22%;
    padding: 0.5em 1.2em;
    border: 2px solid var(--gold);
    background: #14100d;
    font: 620 1.6em / 1.2 var(--font-display);
    text-align: center;
  }
  .fury {
    color: #ffb4a6;
  }
  @container (height < 440px) {
    footer {
      position: sticky;
      bottom: -0.5em;
      background: var(--ground);
    }
    .tray {
      --die: min(2.4em, 38cqw / var(--dice));
      height: 3.1em;
    }
    .status {
      height: 2.2em;
    }
  }
  @media (forced-colors: active) {
    .choosing button.skill[aria-disabled='false'] {
      border: 2px solid Highlight;
    }
  }
`;
