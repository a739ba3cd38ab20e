import { css } from 'lit';

/** A verdict, a narrow table of figures, and a list of moments to go to. */
export const findingsStyles = css`
  .verdict {
    font-size: 1.0625rem;
    line-height: 1.25;
  }
  table {
    table-layout: fixed;
  }
  th,
  td {
    padding: 3px 2px;
  }
  td,
  thead th:not(:first-child) {
    text-align: end;
  }
  .sides thead th:first-child {
    width: 7.8em;
  }
  .sides thead th {
    line-height: 1.15;
    vertical-align: bottom;
  }
  tbody th {
    font-weight: 450;
  }
  ul {
    margin-inline: -6px;
  }
  li button {
    align-items: start;
    width: 100%;
    padding: 5px 6px;
    font-size: var(--text-s);
    font-weight: 450;
    text-align: start;
    white-space: normal;
  }
  li button[aria-current='true'] {
    background: var(--accent-soft);
  }
`;
