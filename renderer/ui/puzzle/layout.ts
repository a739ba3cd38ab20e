import { css } from 'lit';
import { boardLayout } from '../match/layout.ts';

/** A puzzle in `.board`, with cards about the player's progress in `.side`. */
export const puzzleLayout = [
  boardLayout,
  css`
    .felt .state > .icon {
      font-size: clamp(2.75rem, 44vh - 150px, 22rem);
    }
    .felt .state h2 {
      font-size: clamp(1.2rem, 9vh - 24px, 5rem);
    }
    .side {
      overflow-y: auto;
    }
    .side > .card {
      gap: var(--space-2);
      padding: var(--space-3) var(--space-4);
    }
    .side label {
      font-size: var(--text-s);
    }
    .side input {
      flex: none;
    }
  `,
];
