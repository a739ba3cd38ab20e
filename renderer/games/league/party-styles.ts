import { css } from 'lit';

export const partyStyles = css`
  /* The box scrolls under it, and must not seem part of it. */
  .main-actions.card {
    box-shadow:
      0 0 0 6px var(--felt),
      0 20px 0 6px var(--felt);
  }
  :host {
    gap: var(--space-2);
  }
  .opponent {
    --portrait: clamp(52px, 11vh, 110px);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2);
  }
  .opponent > .row {
    align-items: start;
  }
  .speech {
    padding: var(--space-2) var(--space-3);
    border-top-left-radius: 2px;
  }
  .speech h2 {
    font-size: var(--text-l);
  }
  .chips {
    align-items: end;
    margin-left: auto;
  }
  /* Their Pokémon take whatever height the box leaves. */
  .foes {
    display: grid;
    flex: 1;
    align-content: end;
    min-height: 100px;
    container-type: size;
    grid-auto-columns: minmax(0, 11rem);
    grid-auto-flow: column;
    justify-content: center;
    gap: var(--space-1);
  }
  .foe {
    --size: clamp(36px, min(100cqh - 64px, 92cqw / var(--foes)), 11rem);
    --type-size: 0.65rem;
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    justify-items: center;
  }
  .label {
    display: grid;
    justify-items: center;
    width: min(100%, 8.5rem);
    padding: 2px 2px 4px;
    border-radius: var(--radius-s);
    font-size: var(--text-s);
    line-height: 1.2;
  }
  .label .clip {
    max-width: 100%;
  }
  .label .types {
    flex-wrap: wrap;
    justify-content: center;
  }
  .label.threat {
    outline: 3px solid var(--health-low);
  }
  .box {
    --size: clamp(40px, 9vh, 96px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.3rem, 1fr));
    gap: var(--space-2);
    width: min(100%, var(--count) * 9rem);
    margin: 0 auto var(--space-1);
  }
  .box.crowded {
    --size: clamp(36px, 5.2vh, 64px);
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.3rem, 8vw, 7.5rem), 1fr));
  }
  .own {
    position: relative;
    color: var(--ink);
  }
  button.pick {
    --soft: var(--ink-soft);
    flex-direction: column;
    gap: 0;
    width: 100%;
    padding: 2px 2px 3px;
    font-size: var(--text-s);
  }
  .pick .clip {
    max-width: 100%;
  }
  button.pick[aria-pressed='true'] {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold) 18%, var(--paper));
    box-shadow: 0 0 0 3px var(--gold);
  }
  .order {
    position: absolute;
    top: -5px;
    left: -3px;
    padding-block: 0;
    font-size: 0.72rem;
  }
  .tools {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
  }
  .tools button.square.small {
    width: 24px;
    min-height: 24px;
  }
  .main-actions {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }
  .estimate {
    gap: var(--space-3);
  }
  .estimate[aria-busy='true'] .chance {
    color: var(--ink-soft);
  }
  .chance {
    font-size: var(--text-xl);
    white-space: nowrap;
  }
  @media (max-height: 660px) {
    .opponent {
      --portrait: 46px;
      padding: var(--space-1);
    }
    .speech {
      padding: 2px var(--space-2);
    }
    .speech h2 {
      font-size: var(--text-m);
    }
    .label,
    button.pick {
      font-size: 0.75rem;
    }
    .foe {
      --type-size: 0.55rem;
    }
    .estimate p {
      font-size: 0.75rem;
      line-height: 1.2;
    }
  }
  @media (max-width: 760px) {
    .chips {
      display: none;
    }
    .chance {
      font-size: var(--text-m);
    }
    .estimate p {
      font-size: 0.7rem;
    }
  }
`;
