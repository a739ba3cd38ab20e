import { css } from 'lit';

/** A lobby on felt for two sides: `.sides` holds a card, `.versus` and a card, and `.terms` the rest of the form. */
export const faceOffLayout = css`
  :host {
    height: 100%;
  }
  .lobby {
    display: grid;
    min-height: 100%;
    padding: 0 var(--space-4) var(--space-4);
  }
  .felt {
    align-items: center;
    justify-content: center;
    gap: clamp(10px, 3vh - 4px, 36px);
  }
  .felt > * {
    width: min(100%, max(900px, 60vw));
  }
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--space-3);
  }
  .versus {
    align-self: center;
    font-size: var(--text-xl);
  }
  .terms {
    gap: var(--space-3) var(--space-5);
  }
  @media (max-width: 760px) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
    .versus {
      text-align: center;
    }
  }
`;
