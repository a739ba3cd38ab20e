import { css } from 'lit';

export const lobbyStyles = css`
  .layout {
    min-height: 430px;
  }
  .felt {
    gap: clamp(8px, 2vh, 24px);
    padding: clamp(10px, 2.2vh, 32px);
  }
  .corners {
    display: grid;
    flex: 1;
    grid-template: minmax(70px, 1fr) auto / minmax(0, 26em) auto minmax(0, 26em);
    justify-content: center;
    gap: var(--space-2) clamp(6px, 1vw - 4px, 40px);
    min-height: 0;
    font-size: clamp(15px, min(1.3vw, 2.1vh), 20px);
  }
  .versus {
    grid-area: 1 / 2;
    align-self: center;
    color: var(--gold);
    font-size: 1.3em;
  }
  .corner {
    display: grid;
    grid-row: 1 / -1;
    grid-template: subgrid / minmax(0, 1fr);
  }
  .stand {
    display: grid;
    place-items: end center;
    container-type: size;
    background: radial-gradient(closest-side, rgb(255 255 255 / 0.25) 94%, transparent) bottom / 70% 18% no-repeat;
  }
  .stand > * {
    --size: min(95cqh, 84cqw);
    margin-bottom: 5cqh;
    animation: arrive var(--beat);
  }
  .unknown {
    color: rgb(255 255 255 / 0.35);
    font-size: calc(var(--size) * 0.6);
  }
  .corner .card {
    gap: 6px;
    padding: 0.65em;
  }
  fieldset {
    margin-top: auto;
  }
  .person {
    --label-height: 0px;
    min-height: 36px;
  }
  .person label {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
  .about {
    min-height: 5em;
    justify-content: center;
  }
  .segments > .option {
    padding: 2px var(--space-1);
    font-size: 0.9em;
  }
  .head-start {
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  }
  .head-start .field {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-3);
  }
  .head-start .error {
    grid-column: 1 / -1;
  }
  .actions {
    justify-content: space-between;
  }
  .actions button {
    padding-inline: 10px;
  }
  @media (min-width: 1200px) {
    .actions {
      justify-content: center;
      gap: var(--space-5);
      font-size: 1.0625rem;
      zoom: 1.1;
    }
  }
  @media (max-width: 760px) {
    .actions {
      order: -1;
      justify-content: center;
    }
  }
`;
