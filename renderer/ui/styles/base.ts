import { css } from 'lit';

/** Resets, type, surfaces and layout helpers. Give `.tinted` to an element that sets its own --hue. */
export const base = css`
  :host,
  .tinted {
    --accent: light-dark(oklch(0.45 0.12 var(--hue)), oklch(0.8 0.11 var(--hue)));
    --on-accent: light-dark(#fffdf7, oklch(0.2 0.04 var(--hue)));
    --accent-soft: light-dark(oklch(0.93 0.035 var(--hue)), oklch(0.32 0.045 var(--hue)));
    --felt: light-dark(oklch(0.42 0.085 var(--hue)), oklch(0.33 0.06 var(--hue)));
    --felt-deep: light-dark(oklch(0.33 0.07 var(--hue)), oklch(0.25 0.045 var(--hue)));
  }
  :host {
    display: block;
    min-width: 0;
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h1,
  h2,
  h3,
  .display {
    font-family: var(--font-display);
    font-weight: 620;
    line-height: 1.15;
  }
  h1 {
    font-size: var(--text-xl);
  }
  h2 {
    font-size: var(--text-l);
  }
  h3 {
    font-size: 1.0625rem;
  }
  :focus-visible {
    outline: 3px solid var(--focus, var(--accent));
    outline-offset: 2px;
  }
  [tabindex='-1']:is(main, h1, h2, section, div):focus-visible {
    outline: none;
  }

  .icon {
    display: inline-flex;
    flex: none;
    vertical-align: -0.16em;
  }
  .icon svg {
    width: 1.15em;
    height: 1.15em;
  }
  kbd {
    padding: 0 0.42em;
    border: 1px solid currentColor;
    border-radius: 5px;
    font: 650 0.72rem/1.5 var(--font-body);
  }

  .card {
    --soft: var(--ink-soft);
    --focus: var(--accent);
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  /* The playing surface. */
  .felt {
    --soft: var(--on-felt-soft);
    --focus: var(--gold);
    padding: var(--space-4);
    border: 6px solid var(--wood);
    border-radius: var(--radius-l);
    background: var(--felt) radial-gradient(120% 100% at 50% 35%, var(--felt) 35%, var(--felt-deep));
    color: var(--on-felt);
    box-shadow:
      inset 0 0 0 1px rgb(255 255 255 / 0.14),
      inset 0 2px 12px rgb(0 0 0 / 0.35),
      var(--shadow);
  }
  /* A darker hollow in the felt. */
  .well {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.2);
  }

  /* The buttons that play a turn. They stay in view however small the window is. */
  .main-actions {
    position: sticky;
    bottom: var(--space-1);
    z-index: 5;
  }

  .page {
    max-width: 74rem;
    margin-inline: auto;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .row.tight {
    flex-wrap: nowrap;
  }
  .spread {
    justify-content: space-between;
  }
  .centre {
    justify-content: center;
    text-align: center;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  .stack.tight {
    gap: var(--space-1);
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .soft {
    color: var(--soft, var(--ink-soft));
  }
  .small {
    font-size: var(--text-s);
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .number {
    font-variant-numeric: tabular-nums;
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wrap {
    overflow-wrap: anywhere;
  }
  .eyebrow {
    color: var(--soft, var(--ink-soft));
    font: 700 0.72rem/1.3 var(--font-body);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 1px var(--space-2);
    border-radius: 99px;
    background: var(--accent-soft);
    color: var(--ink);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }
  .chip.gold {
    background: var(--gold);
    color: var(--on-gold);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: -1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .prose {
    display: grid;
    gap: var(--space-3);
  }
  .prose :is(ul, ol) {
    display: grid;
    gap: var(--space-2);
    padding-left: 1.3em;
    list-style: revert;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 6px var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  thead th {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
  tbody tr:last-child > * {
    border-bottom: 0;
  }
  summary {
    border-radius: var(--radius-s);
    cursor: pointer;
    font-size: var(--text-s);
    font-weight: 600;
  }

  .state {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-5);
    text-align: center;
  }
  .state > .icon {
    font-size: 2.75rem;
    opacity: 0.7;
  }
  .state p {
    max-width: 46ch;
  }
  .state > .progress {
    width: min(100%, 340px);
  }
  .state.busy > .icon {
    animation: rock 1s ease-in-out infinite alternate var(--loops);
  }
  @keyframes rock {
    from {
      rotate: -14deg;
    }
    to {
      rotate: 14deg;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
  @keyframes shake {
    20%,
    60% {
      translate: -6px 0;
    }
    40%,
    80% {
      translate: 6px 0;
    }
  }
  @media (forced-colors: active) {
    .well,
    .chip {
      outline: 1px solid CanvasText;
      outline-offset: -1px;
    }
  }
`;
