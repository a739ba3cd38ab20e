import { css } from 'lit';

/** Sized by the board's own area, which in a replay can be small. */
export const fieldStyles = css`
  :host {
    container-type: size;
  }
  .felt {
    height: 100%;
    gap: var(--space-2);
    padding: clamp(6px, 2.4cqh, 16px) clamp(8px, 2cqw, 16px);
    overflow: auto;
  }
  .field {
    flex: 1;
    justify-content: space-evenly;
    gap: clamp(4px, 1.4cqh, 12px);
  }
  .pieces {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: clamp(4px, 0.9cqw, 14px);
  }
  .piece {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    min-width: 0;
    padding: clamp(4px, 1.3cqh, 12px) clamp(5px, 0.9cqw, 12px);
    text-align: center;
  }
  .piece > :is(dh-bar, .clip) {
    width: 100%;
  }
  .foe {
    width: clamp(82px, 14.8cqw, 170px);
    --portrait: clamp(26px, 11cqh, 120px);
  }
  .crowded .foe {
    width: clamp(82px, 14.4cqw, 160px);
    padding-inline: clamp(4px, 0.7cqw, 12px);
    --portrait: clamp(20px, 14cqh - 42px, 76px);
  }
  .threat {
    font-size: clamp(0.68rem, 1.3cqw, 0.875rem);
    line-height: 1.2;
  }
  @container (width >= 1100px) {
    .threat.clip {
      white-space: normal;
    }
  }
  @container (width < 1100px) {
    .threat .unit {
      font-size: 0;
    }
  }
  .hero {
    flex: 1 1 78px;
    max-width: clamp(130px, 17cqw, 220px);
    --portrait: clamp(24px, 17cqh - 44px, 120px);
  }
  .hero.down {
    background: var(--sunken);
  }
  .active {
    outline: 3px solid var(--gold);
  }
  /* A button that covers an enemy's piece. */
  button.target {
    position: absolute;
    inset: 0;
    align-items: start;
    justify-content: end;
    padding: var(--space-1);
    border-radius: inherit;
    color: var(--gold);
  }
  .aimed {
    outline: 2px dashed var(--gold);
  }
  .round {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .round h2 {
    font-size: clamp(0.95rem, 3.6cqh, 1.5rem);
  }
  .round::before,
  .round::after {
    content: '';
    flex: 1;
    border-top: 1px solid rgb(255 255 255 / 0.25);
  }
  dh-gains {
    flex: 1 1 0;
    min-height: 90px;
  }
  .verdict {
    font-size: clamp(1.2rem, 7cqh, 4rem);
    animation: arrive var(--beat);
  }
  .verdict.won {
    color: var(--gold);
  }
  .over .hero {
    --portrait: clamp(22px, 8cqh, 90px);
  }
  @media (forced-colors: active) {
    .piece {
      border: 1px solid;
    }
    .active,
    .aimed {
      outline-color: Highlight;
    }
    .hero.down {
      border-style: dashed;
    }
    button.target {
      border: 0;
      background: transparent;
    }
  }
  @container (width < 640px) {
    .piece dh-bar {
      --text-s: 0.75rem;
    }
  }
  @container (height < 560px) {
    .crowded .piece {
      padding-block: 2px;
    }
  }
  @container (height < 420px) {
    .hero .detail,
    .crowded .portrait {
      display: none;
    }
    .piece {
      gap: 0;
    }
    .crowded ~ .pieces .portrait {
      display: none;
    }
    dh-orders,
    dh-round-controls {
      position: sticky;
      bottom: 0;
    }
  }
`;
