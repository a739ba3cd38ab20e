import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import './lobby.ts';
import { duelTable } from './table.ts';

export const screens: GameScreens = {
  screen: () => html`<dh-duel></dh-duel>`,
  tables: { duel: duelTable },
  howToPlay: () =>
    html`<p>Two fighters trade blows until one falls. Press <kbd>Enter</kbd> for each round.</p>
      <ol>
        <li>Both roll a d6 for <b>initiative</b>. The higher strikes first, and the other only if still standing.</li>
        <li>On a tie both strike, whatever happens, so <b>both can fall</b>.</li>
        <li>An <b>attack</b> hits when a d20 shows 12 or more, for a d6 of <b>damage</b>.</li>
        <li>A fighter falls at 0 HP or below.</li>
      </ol>
      <p>Change a fighter's hit points, damage die or the roll needed to hit, and the exact odds follow.</p>`,
};
