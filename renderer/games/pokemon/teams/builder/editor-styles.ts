import { css } from 'lit';

export const editorStyles = css`
  :host {
    height: 100%;
  }
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(280px, 30%, 400px) minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
    min-height: 420px;
    padding: 0 var(--space-4) var(--space-4);
  }
  .editor > .stack {
    gap: var(--space-2);
    padding: var(--space-3);
  }
  .places {
    --size: clamp(32px, 6vh, 72px);
    display: grid;
    flex: 1;
    grid-template: repeat(6, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: 5px;
  }
  .places button {
    --soft: var(--ink-soft);
    padding-inline: var(--space-2);
    line-height: 1.2;
    text-align: start;
  }
  .places [aria-current='true'] {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .places .clip {
    display: block;
  }
  .places .small {
    font-weight: 450;
  }
  @media (min-height: 900px) {
    .places .small.clip {
      white-space: normal;
    }
  }
  .kinds {
    margin-right: auto;
  }
  .verdict {
    flex: none;
    max-height: 5.6em;
    overflow: auto;
  }
  .card {
    overflow: auto;
  }
  .card > :last-child {
    flex: 1;
  }
  @media (max-width: 760px), (max-height: 480px) {
    .editor {
      grid-template-columns: 170px minmax(0, 1fr);
      gap: var(--space-2);
      min-height: 285px;
      padding-bottom: var(--space-2);
    }
    .editor > .felt {
      gap: 4px;
      padding: 6px;
    }
    .places {
      grid-template: repeat(2, minmax(36px, 1fr)) / repeat(3, minmax(0, 1fr));
    }
    .places button {
      position: relative;
      gap: 0;
      padding: 0;
    }
    .places .words {
      position: absolute;
      width: 1px;
      overflow: hidden;
      opacity: 0;
    }
    .finish.row {
      flex-wrap: wrap;
      gap: 4px;
    }
    .finish button {
      flex: 100%;
      min-height: 30px;
    }
    .verdict {
      flex: 0 1 auto;
      min-height: 1.4em;
    }
    .card > :last-child {
      flex: none;
    }
  }
`;
