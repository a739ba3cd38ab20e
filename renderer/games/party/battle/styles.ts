import { css } from 'lit';

/** Sized by the board's own area, which in a replay can be small. */
export const fieldStyles = css`
  :host {
    container-type: size;
  }
  .felt {
    min-height: 100%;
    gap: var(--space-2);
    padding: clamp(5px, 1.4cqh, 10px);
  }
  .field {
    position: relative;
    flex: 1;
    gap: clamp(4px, 1.4cqh, 12px);
  }
  .scene {
    position: relative;
    display: grid;
    flex: 1;
    min-height: 150px;
  }
  .round {
    position: absolute;
    top: 6px;
    left: 50%;
    z-index: 4;
    translate: -50%;
    padding: 2px var(--space-3);
    border-radius: 99px;
    background: var(--felt-deep);
    white-space: nowrap;
    pointer-events: none;
  }
  .round h2 {
    font-size: clamp(0.95rem, 2.8cqh, 1.3rem);
  }
  dh-gains {
    max-height: 44cqh;
  }
  .verdict {
    font-size: clamp(1.2rem, 6cqh, 3rem);
    animation: arrive var(--beat);
  }
  .verdict.won {
    color: var(--gold);
  }
`;
