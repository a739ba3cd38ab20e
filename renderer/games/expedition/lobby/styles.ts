import { css } from 'lit';

export const lobbyStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .scene {
    --stand: clamp(3em, 11vh, 6.5em);
    flex: 1;
    justify-content: end;
    gap: 0.5em;
    padding-block: 0.6em;
    font-size: clamp(12.5px, min(1.15vw, 2.1vh), 21px);
  }
  .pitch {
    margin: auto;
    padding: 0.4em 1.2em;
    border-radius: 1em;
    background: rgb(0 0 0 / 0.75);
    text-align: center;
  }
  .pitch h2 {
    font-size: 1.7em;
  }
  .pitch .field {
    --soft: #fff;
    width: fit-content;
    margin: 0.3em auto;
  }
  .starters {
    --figure: clamp(4em, 21vh, 13em);
    display: flex;
    justify-content: center;
    gap: 0.5em;
    margin-bottom: auto;
  }
  .starters li {
    display: grid;
    justify-items: center;
  }
  .starters b,
  .note {
    padding-inline: 0.6em;
    border-radius: 0.6em;
    background: var(--ground);
  }
  .tiers {
    gap: var(--space-1);
  }
  .note,
  .setup {
    margin-inline: 0.6em;
  }
  .setup {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
  }
  .daily,
  .tiers,
  .rules {
    grid-column: 1 / -1;
  }
  .tiers button {
    flex: auto;
    gap: var(--space-1);
  }
  button.skill[aria-pressed='false'] {
    border: 1px dashed var(--edge);
    background: none;
  }
  button.skill[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
`;
