import { css } from 'lit';

export const homeStyles = css`
  :host {
    display: grid;
    min-height: 100%;
  }
  .page {
    width: 100%;
    max-width: 1900px;
    gap: clamp(8px, 2.4vh - 6px, 24px);
    padding: 0 var(--space-5) clamp(6px, 1.5vh, 24px);
  }
  .welcome {
    min-height: 46px;
  }
  /* The players take the greeting's place, so that their arrival does not move the games. */
  @media (max-width: 1300px) {
    .welcome:has([seated]) h2 {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
    dh-table-strip[seated] {
      margin-inline: auto;
    }
  }
  .welcome h2 {
    font-size: clamp(1.5rem, 4.6vh, 2.8rem);
  }
  .games {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: clamp(8px, 1.1vw, 22px);
  }
  .games > li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .games > li:hover {
    translate: 0 -4px;
  }
  button.game {
    flex-direction: column;
    align-items: stretch;
    gap: 2px;
    padding: 0 0 var(--space-2);
    overflow: hidden;
    white-space: normal;
    background: var(--felt);
    box-shadow: 0 3px 0 rgb(30 18 5 / 0.16);
    --focus: var(--accent);
  }
  /* It rises instead. */
  button.game:hover {
    filter: none;
  }
  .picture {
    display: grid;
    flex: 1;
    min-height: 96px;
    margin-bottom: var(--space-1);
    background: var(--felt-deep);
  }
  .name {
    font-size: clamp(1.2rem, 2vw, 2.1rem);
    line-height: 1.15;
  }
  .tagline {
    min-height: 2lh;
    padding-inline: var(--space-2);
    font-size: clamp(0.75rem, 1.1vw, 1.05rem);
    font-weight: 450;
    line-height: 1.25;
  }
  button.door {
    position: absolute;
    top: 14px;
    right: 14px;
    gap: 2px;
    max-width: calc(100% - 28px);
    padding-inline: 10px 4px;
    border-radius: 99px;
  }
  /* Its lists arrive one by one, and must not move the games under the pointer. */
  .evening {
    --list: clamp(160px, 27vh - 24px, 250px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
    gap: var(--space-3) clamp(10px, 1.4vw, 24px);
    min-height: calc(var(--list) + 28px);
  }
  .evening .empty {
    display: grid;
    flex: 1;
    place-items: center;
    padding: var(--space-2);
    border: 2px dashed var(--line);
    border-radius: var(--radius);
  }
  .evening .row.spread {
    min-height: 28px;
  }
  .evening ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    max-height: var(--list);
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }
  .evening li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  button.match {
    gap: var(--space-3);
    padding: clamp(1px, 1.2vh - 5px, 10px) var(--space-3);
    text-align: start;
    white-space: normal;
  }
  .match > .icon {
    color: var(--accent);
    font-size: 1.6rem;
  }
  .match .grow > * {
    display: block;
  }
  .match .clip > * {
    display: inline;
  }
  .match .small {
    font-weight: 450;
  }
  @media (max-width: 1000px) {
    .tagline {
      min-height: 3lh;
    }
    /* On the frame, where it hides no face. */
    button.door {
      top: -8px;
      right: 8px;
    }
  }
  @media (max-width: 760px) {
    .games {
      grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
    }
    .tagline {
      display: none;
    }
    button.door {
      position: static;
      max-width: none;
      margin-top: var(--space-1);
    }
    .games > li {
      grid-template-rows: 1fr 34px;
    }
  }
`;
