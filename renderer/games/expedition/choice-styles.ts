import { css } from 'lit';

export const choiceStyles = css`
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.6em;
    min-height: 0;
    padding: 0.5em 0.6em 0.7em;
    overflow-y: auto;
  }
  .intro {
    display: flex;
    align-items: center;
    align-self: center;
    gap: 0.7em;
    padding: 0.3em 1em;
    border-radius: 0.9em;
    background: rgb(0 0 0 / 0.75);
  }
  .intro > .icon {
    color: var(--gold);
    font-size: 2.4em;
  }
  .intro h3 {
    font-size: 1.35em;
  }
  .offers {
    display: flex;
    flex: none;
    min-height: min(17em, 42cqh);
    justify-content: center;
    gap: 0.5em;
  }
  .offer {
    display: flex;
    background: var(--paper);
    color: var(--ink);
    --soft: var(--ink-soft);
    position: relative;
    flex: 0 1 17em;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.3em;
    min-width: 0;
    padding: 0.6em;
    border: 0.15em solid #c9a85c;
    border-radius: 0.9em;
    box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 0.5);
    font-weight: 450;
    line-height: 1.25;
    text-align: start;
    white-space: normal;
    animation: arrive calc(var(--beat) * 1.5);
  }
  button.offer:hover {
    border-color: var(--gold);
    filter: none;
    translate: 0 -0.2em;
  }
  .offer.dear {
    border-style: dashed;
    background: var(--sunken);
    opacity: 1;
    translate: none;
  }
  .scene {
    --stand: clamp(2.2em, 9cqh, 5em);
  }
  .offer.training {
    flex-basis: 20em;
  }
  .small-offers {
    display: grid;
    flex: 0 0 8.2em;
    align-content: start;
    gap: 0.4em;
  }
  .small-offers .title {
    font-size: 1em;
  }
  .small-offers .art {
    display: none;
  }
  button.way {
    position: relative;
    display: grid;
    justify-content: stretch;
    gap: 0.15em;
    padding: 0.3em;
    border: 0.12em solid #c9a85c;
    font-size: 0.95em;
    font-weight: 450;
    line-height: 1.2;
    text-align: start;
    white-space: normal;
  }
  button.way:hover {
    border-color: var(--gold);
  }
  .title {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font: 620 1.12em / 1.1 var(--font-display);
  }
  .title .icon {
    color: light-dark(#96650a, var(--gold));
    font-size: 1.9em;
  }
  .title kbd {
    align-self: start;
    margin-left: auto;
  }
  .label + .title {
    font-size: 1em;
  }
  .art {
    container: art / size;
    display: grid;
    flex: 1;
    place-items: center;
    margin-top: -0.3em;
  }
  .art > dh-figure {
    --figure: min(90cqh, 8em);
  }
  .medal {
    display: grid;
    place-items: center;
    width: min(84cqh, 6.5em);
    aspect-ratio: 1;
    border: 0.2em solid #3a2a14;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, #fff0b8, #e9b23f);
    box-shadow: inset 0 0 0 0.25em #c98f24;
    color: #3a2a14;
  }
  .medal > .icon {
    font-size: min(52cqh, 4em);
  }
  @container art (height < 3.5em) {
    .art > :is(dh-figure, .medal) {
      display: none;
    }
  }
  .dear .art {
    filter: grayscale(1);
    opacity: 0.5;
  }
  .gain {
    font-weight: 700;
  }
  .differences {
    display: grid;
    margin-top: auto;
    padding-top: 0.3em;
    border-top: 1px solid var(--line);
    font-size: 0.9em;
  }
  .differences > span {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.4em;
  }
`;
