import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import { battleTable } from './battle/table.ts';
import './party-screen.ts';

export const screens: GameScreens = {
  screen: () => html`<dh-party></dh-party>`,
  tables: { party: battleTable },
  howToPlay: () =>
    html` <p>Gather one to six characters, choose their enemies, and let the dice decide.</p>
      <ol>
        <li>
          <b>Make characters</b>, or open their <b>.txt sheets</b>. You can also drop or paste a sheet on the window.
        </li>
        <li>
          Each round the enemies strike first, at random. Then your party strikes the first enemy in line, in order.
        </li>
        <li>Dexterity makes a character miss less. One other stat, set by the class, grows the attack die.</li>
        <li>Every hit earns experience. A new level comes at once, with higher stats and full health.</li>
        <li>After a victory those still standing recover. Rest or a potion wakes the others.</li>
      </ol>`,
};
