import { css } from 'lit';

/** Buttons and form fields. Mark a control that is briefly unavailable `aria-disabled`, so that it keeps focus. */
export const controls = css`
  :where(button, input, select, textarea) {
    color: var(--ink);
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 36px;
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--paper);
    box-shadow: 0 2px 0 rgb(30 18 5 / 0.16);
    font-weight: 620;
    white-space: nowrap;
    cursor: pointer;
    transition:
      filter calc(var(--beat) / 2),
      translate calc(var(--beat) / 2);
  }
  button:hover {
    filter: brightness(0.96);
  }
  button:active {
    translate: 0 1px;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  /* The main action, where it stands on felt. */
  button.primary.gold {
    background: var(--gold);
    color: var(--on-gold);
    box-shadow: 0 3px 0 #9a7014;
  }
  button.large {
    min-height: 48px;
    padding: 0 var(--space-5);
    border-radius: var(--radius);
    font-size: 1.0625rem;
  }
  button.small {
    min-height: 28px;
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
  }
  button.quiet {
    border-color: transparent;
    background: none;
    color: inherit;
    box-shadow: none;
  }
  button.quiet:hover,
  button.quiet[aria-pressed='true'] {
    background: color-mix(in srgb, currentColor 12%, transparent);
    filter: none;
  }
  button.square {
    flex: none;
    width: 36px;
    padding: 0;
  }
  button.square.small {
    width: 28px;
  }
  button.danger {
    color: var(--bad);
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.55;
    cursor: default;
    filter: none;
    translate: none;
  }

  input,
  select,
  textarea {
    min-width: 0;
    min-height: 36px;
    padding: 0 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius-s);
    background: var(--paper);
    accent-color: var(--accent);
  }
  textarea {
    padding: var(--space-2) 10px;
    resize: vertical;
  }
  select,
  ::picker(select) {
    appearance: base-select;
  }
  select {
    align-items: center;
    white-space: nowrap;
    cursor: pointer;
  }
  select::picker-icon {
    color: var(--ink-soft);
    font-size: 0.65em;
  }
  ::picker(select) {
    margin-block: var(--space-1);
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow-l);
  }
  option {
    padding: var(--space-1) var(--space-2);
    border-radius: 6px;
  }
  ::placeholder {
    color: var(--ink-soft);
    opacity: 1;
  }
  :is(input, select, textarea):focus-visible {
    outline-offset: 0;
  }
  :is(input, select, textarea):disabled {
    opacity: 0.6;
  }
  input[type='checkbox'],
  input[type='radio'] {
    width: 18px;
    height: 18px;
    min-height: 0;
    margin: 0;
  }
  input[type='range'] {
    padding: 0;
    border: 0;
    background: none;
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
    box-shadow: 0 0 0 1px var(--bad);
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  .field.inline {
    flex-direction: row;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
  .field.inline > select {
    flex: 1;
    width: auto;
    min-width: 0;
  }
  .field > label,
  legend {
    color: var(--soft, var(--ink-soft));
    font-size: var(--text-s);
    font-weight: 650;
  }
  .error {
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .error:empty {
    display: none;
  }

  /* A label round a radio button, which covers it unseen. */
  .option {
    position: relative;
    cursor: pointer;
  }
  .option > input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: inherit;
  }
  .option:has(:focus-visible) {
    outline: 3px solid var(--focus, var(--accent));
    outline-offset: 1px;
  }
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 11px;
    background: var(--sunken);
    color: var(--ink);
  }
  .segments > .option {
    flex: 1;
    padding: var(--space-1) 10px;
    border-radius: var(--radius-s);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }
  .segments > .option:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .tile {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: var(--space-2);
    border: 2px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    color: var(--ink);
    text-align: center;
    --soft: var(--ink-soft);
  }
  .tile:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .tile:has(:checked)::after {
    content: '✓' / '';
    position: absolute;
    top: 2px;
    right: 7px;
    color: var(--accent);
    font-weight: 800;
  }
  @media (forced-colors: active) {
    button.primary {
      border-width: 3px;
    }
    button:is([aria-pressed='true'], [aria-current='true']),
    .tile:has(:checked) {
      border: 3px solid Highlight;
    }
    .segments > .option:has(:checked) {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
    button[aria-disabled='true'] {
      border-color: GrayText;
      color: GrayText;
      opacity: 1;
    }
  }
`;
