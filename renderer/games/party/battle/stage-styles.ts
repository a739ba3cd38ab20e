import { css } from 'lit';

/** The stage sets --columns, and each side its own --across and --rows. Every size follows from those and the area. */
export const stageStyles = css`
  :host {
    container-type: size;
  }
  .staged {
    --cell: min((100cqw - 16px) / (var(--columns) + 0.6), 230px);
    --plate: clamp(46px, 13cqh, 72px);
    display: flex;
    justify-content: space-evenly;
    gap: calc(var(--cell) * 0.4);
    height: 100%;
    padding: 8px 4px 6px;
    overflow: clip;
  }
  /* The horizon is raised, so that the back row has ground to stand on. */
  .staged > .backdrop {
    top: auto;
    height: max(138%, var(--rows, 0) * 64%);
  }
  .side {
    --room: max(30px, (100cqh - 24px) / var(--rows) - var(--plate) - 4px);
    display: grid;
    grid-template-columns: repeat(var(--across), var(--cell));
    align-content: end;
    align-items: end;
  }
  .side.single {
    --room: max(30px, 86cqh - 24px - var(--plate));
    padding-bottom: 4cqh;
  }
  .side.single:has(> :only-child) {
    grid-template-columns: calc(var(--cell) * var(--across));
  }
  .side.endless {
    align-content: start;
    overflow: hidden auto;
  }
  .endless .piece {
    content-visibility: auto;
    contain-intrinsic-size: auto 130px;
  }
  .piece {
    --figure: min(var(--room), min(var(--cell) * 1.15, 170px + 6cqh) * var(--size), var(--cell) * 1.5);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    padding: 0 3px 4px;
    text-align: center;
  }
  .piece:only-child {
    --figure: min(var(--room), 38cqh * var(--size), var(--cell) * var(--across));
  }
  .piece.active {
    z-index: 2;
  }
  .stand {
    position: relative;
    z-index: 1;
    display: flex;
    justify-content: center;
    width: 100%;
    margin-bottom: -2px;
  }
  .stand > .callout {
    top: 12%;
  }
  .conditions {
    position: absolute;
    inset: auto 0 5px;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    gap: 1px;
  }
  .conditions .chip {
    display: block;
    padding: 0 6px;
    font-size: 0.72rem;
  }
  .plate.card {
    --text-s: clamp(0.72rem, 1.6cqw, 0.95rem);
    position: relative;
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 1px;
    width: min(100%, 200px);
    padding: 2px clamp(3px, 0.6cqw, 6px) 5px;
    border-radius: 9px;
    font-size: var(--text-s);
    line-height: 1.2;
  }
  .plate dh-bar {
    --height: 6px;
  }
  .down .plate {
    background: var(--sunken);
  }
  .active .plate {
    outline: 3px solid var(--gold);
  }
  .active .plate > b::before {
    content: '▶ ' / '';
    font-size: 0.8em;
  }
  .marked .plate {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 5px var(--accent);
  }
  button.handle {
    --focus: var(--gold);
    position: absolute;
    inset: 0;
    z-index: 3;
    padding: 0;
    outline-offset: -2px;
  }
  button.quiet.handle:hover {
    border-color: var(--paper);
    background: none;
  }
  button.quiet.handle[aria-pressed='true'] {
    border-color: var(--paper);
    background: rgb(255 255 255 / 0.12);
  }
  .mark {
    position: absolute;
    inset: auto -3px calc(100% - 6px) auto;
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
  @container (height < 400px) {
    .staged:has(.side:not(.single)) {
      --plate: 44px;
    }
    .staged:has(.side:not(.single)) .detail {
      display: none;
    }
  }
  @container (width < 800px) {
    .staged:has(.side + .single > :nth-child(3)) .detail {
      display: none;
    }
  }
  @container (height < 220px) {
    .staged {
      --plate: 42px;
    }
    .detail {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .staged {
      border: 1px solid;
    }
    .active .plate {
      outline-color: Highlight;
    }
    .down .plate {
      border-style: dashed;
    }
    button.handle {
      border: 0;
      background: transparent;
    }
  }
`;
