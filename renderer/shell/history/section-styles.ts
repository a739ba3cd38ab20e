import { css } from 'lit';

/** For an element that shows a game's section of the standings or the statistics. */
export const sectionStyles = css`
  h2 .icon {
    color: var(--accent);
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
  .figures > * {
    flex: 1 1 320px;
    width: auto;
    min-width: 0;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  td,
  thead th:not(:first-child) {
    text-align: end;
  }
`;
