import { css } from 'lit';

/** A board with a column beside it, filling the window. They stack, and the page scrolls, when it is narrow. */
export const boardLayout = css`
  :host {
    height: 100%;
  }
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 26%, 400px);
    gap: var(--space-3);
    height: 100%;
    min-height: 470px;
    padding: 0 var(--space-4) var(--space-4);
  }
  .main,
  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }
  .side > dh-log {
    flex: 1;
  }
  .board {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  @media (max-width: 760px) {
    .layout {
      grid-template: auto auto / minmax(0, 1fr);
      height: auto;
    }
    .board {
      flex: none;
      grid-template-rows: minmax(max(330px, 100vh - 60px), auto);
    }
    /* With no move to make, the result or the replay's buttons are the main action. */
    .main:has(.result, .transport) .board {
      order: 1;
    }
    .side > dh-log {
      flex: none;
      height: 260px;
    }
  }
`;
