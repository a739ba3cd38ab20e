import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import { EXPEDITION } from '../expedition/id.ts';
import { expeditionTable } from '../expedition/table.ts';
import { battleTable } from './battle/table.ts';
import './campaign/campaign-screen.ts';
import { OLD_EXPEDITION } from './old-expedition/id.ts';
import { oldExpeditionTable } from './old-expedition/table.ts';
import './party-screen.ts';
import { tab } from './roster/store.ts';

export const screens: GameScreens = {
  screen([section, campaign, evening]) {
    if (section === 'campaign') return html`<dh-campaign .campaignId=${campaign} .eveningId=${evening}></dh-campaign>`;
    if (section === 'expedition') tab.set(section);
    return html`<dh-party></dh-party>`;
  },
  tables: { party: battleTable, [EXPEDITION]: expeditionTable, [OLD_EXPEDITION]: oldExpeditionTable },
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
      </ol>
      <p>
        <b>Run at the table</b> is for real dice: select cards and type a change in health, such as −7 or +5, or enter
        each roll. <b>Game master</b>, below the roster, has monsters, saved encounters and campaigns.
      </p>
      <p>An <b>expedition</b> takes four heroes along a branching road to a dragon, by rules of its own.</p>
      <ol>
        <li>Each enemy shows whom it will strike, and for exactly how much.</li>
        <li>Put one die on one ability of each hero, in any order. You can undo, and reroll once a round.</li>
        <li>End the round, and the enemies still standing do what they showed.</li>
        <li>Each fight earns an upgrade, but wounds carry over. Point at any word to have it explained.</li>
      </ol>`,
};
