import { css } from 'lit';

/** A list that fills the library's card, whose rows are a wide button and some small controls. */
export const rowStyles = css`
  :host {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }
  ul {
    flex: 1 1 0;
    margin-inline: -6px;
    padding: 3px 6px;
    overflow-y: auto;
  }
  li {
    position: relative;
    padding-right: var(--space-1);
    border-radius: 10px;
  }
  li.row {
    gap: var(--space-1);
  }
  li:has([aria-current='true']) {
    background: var(--accent-soft);
    outline: 2px solid transparent;
    outline-offset: -2px;
    box-shadow: inset 3px 0 var(--accent);
  }
  button.entry {
    justify-content: start;
    min-height: 46px;
    padding: 2px var(--space-1) 2px var(--space-2);
    outline-offset: -3px;
    text-align: start;
    --figure: 42px;
  }
  .entry .clip {
    display: block;
    line-height: 1.25;
  }
  .entry .small {
    white-space: normal;
    font-weight: 450;
  }
  .state {
    flex: 1;
    min-height: 0;
    padding: var(--space-2);
    overflow-y: auto;
  }
`;
