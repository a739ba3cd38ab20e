import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import { battleTable } from './battle/table.ts';
import { expeditionTable } from './expedition/table.ts';
import './party-screen.ts';
import { tab } from './roster/store.ts';

export const screens: GameScreens = {
  screen([section]) {
    if (section === 'expedition') tab.set(section);
    return html`<dh-party></dh-party>`;
  },
  tables: { party: battleTable, expedition: expeditionTable },
  howToPlay: () =>
    html` <p>Gather one to six characters, new or from <b>.txt sheets</b>, and choose their enemies.</p>
      <ol>
        <li>Each round the enemies strike first, at random. Then your characters act, in order.</li>
        <li>
          In an <b>automatic</b> battle they strike the first enemy in line. In <b>command</b> you choose: attack any
          enemy, give a potion, which can wake an ally, or flee.
        </li>
        <li>Dexterity makes a character miss less. One other stat, set by the class, grows the attack die.</li>
        <li>Every hit earns experience. A new level comes at once, with higher stats and full health.</li>
        <li>After a victory those still standing recover. Rest or a potion wakes the others.</li>
        <li>An <b>expedition</b> is eight battles with a reward between them and no recovery. A dragon is last.</li>
      </ol>
      <p><b>Game master</b>, below the roster, has more monsters and your own, saved encounters and rehearsals.</p>`,
};
