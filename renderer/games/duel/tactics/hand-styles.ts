import { css } from 'lit';

/** The board sets the hand's height. Its `board` container decides between one row of cards and two. */
export const handStyles = css`
  .hand {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: clamp(3px, 0.9cqw, 10px);
    height: 100%;
  }
  :host(:not([kind='alone'])) .hand {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  button.stance {
    container: card / size;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    min-height: 0;
    padding: 0;
    overflow: hidden;
    border: 2px solid #2a2119;
    box-shadow: 0 3px 0 rgb(0 0 0 / 0.35);
  }
  button.stance:not(.spent):hover {
    translate: 0 -3px;
    filter: none;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.14em 0.4em;
    background: var(--stance);
    color: #fff;
    font: 650 clamp(0.8rem, min(13cqw, 14cqh), 1.5rem) / 1.3 var(--font-display);
  }
  .head kbd {
    margin-left: auto;
  }
  .meetings {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    min-height: 0;
    font-size: clamp(0.68rem, min(8cqw, 12cqh), 1rem);
    line-height: 1;
  }
  .meeting {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0.35em;
    font-weight: 500;
  }
  .meeting .emblem {
    font-size: 0.92em;
  }
  .words {
    margin-left: auto;
  }
  .wins {
    background: light-dark(#d5efd5, #22422c);
    color: light-dark(#14532b, #a9ecbf);
  }
  .loses {
    background: light-dark(#fbdcd5, #4d2622);
    color: light-dark(#8d1d18, #ffc0b7);
  }
  .meeting + .meeting {
    border-top: 1px solid var(--line);
  }
  .pips {
    display: flex;
    flex: none;
    gap: 0.1em;
    width: 1.7em;
  }
  /* A small die, showing 1. */
  .pips i {
    display: grid;
    place-items: center;
    width: 0.8em;
    height: 0.8em;
    border: 1px solid;
    border-radius: 0.2em;
  }
  .pips i::after {
    content: '';
    border: 0.12em solid;
    border-radius: 50%;
  }
  .rest {
    place-self: center;
  }
  .stance.spent {
    --stance: transparent;
    border: 2px dashed var(--on-felt-soft);
    background: rgb(0 0 0 / 0.25);
    color: var(--on-felt-soft);
    box-shadow: none;
    opacity: 1;
  }
  .spent b {
    text-decoration: line-through;
  }
  .spent kbd {
    visibility: hidden;
  }
  li.stance {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    border-radius: 10px;
    background: rgb(0 0 0 / 0.2);
    font-size: clamp(0.68rem, 1.6cqw, 0.95rem);
  }
  li.stance .emblem {
    font-size: 1.5em;
  }
  :host([kind='watched']) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2px;
  }
  .ready {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    height: 100%;
    border: 3px solid var(--gold);
    font-size: clamp(0.9rem, 2.6cqw, 1.6rem);
    white-space: nowrap;
    animation: arrive var(--beat);
  }
  @container card (width < 165px) {
    .other {
      display: none;
    }
  }
  @container card (165px <= width < 190px) {
    .versus {
      display: none;
    }
  }
  /* With no room for words, each of the other's stances is marked as beaten, level or winning. */
  @container card (width < 96px) or (height < 72px) {
    .meetings {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
    }
    .meeting {
      flex-wrap: wrap;
      align-content: center;
      justify-content: center;
      gap: 1px;
      padding: 0;
    }
    .meeting + .meeting {
      border: 0;
    }
    .meeting::after {
      content: '=';
      font-weight: 800;
    }
    .wins::after {
      content: '✓';
    }
    .loses::after {
      content: '✗';
    }
    .versus,
    .other,
    .words,
    .pips {
      display: none;
    }
  }
  @container card (width < 96px) {
    .head .icon {
      display: none;
    }
  }
  @container board (height < 380px) {
    li.stance b {
      position: absolute;
      opacity: 0;
    }
  }
`;
