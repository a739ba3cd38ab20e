import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import '../../ui/modes.ts';
import './classic/lobby.ts';
import { duelTable } from './classic/table.ts';
import './tactics/lobby.ts';
import { tacticsTable } from './tactics/table.ts';

const CLASSIC = { name: 'Classic', path: ['duel'], about: 'The dice decide everything, with exact odds.' };
const TACTICS = {
  name: 'Tactics',
  path: ['duel', 'tactics'],
  about: 'Pick a stance in secret, and outguess the other.',
};

export const screens: GameScreens = {
  screen: ([mode]) =>
    html`<dh-modes label="Kind of duel" .modes=${[CLASSIC, TACTICS]} .current=${mode === 'tactics' ? TACTICS : CLASSIC}>
      ${mode === 'tactics' ? html`<dh-tactics></dh-tactics>` : html`<dh-duel></dh-duel>`}
    </dh-modes>`,
  tables: { duel: duelTable, tactics: tacticsTable },
  howToPlay: () =>
    html`<h3>Classic</h3>
      <p>Two fighters trade blows until one falls. Press <kbd>Enter</kbd> for each round.</p>
      <ol>
        <li>Both roll a d6 for <b>initiative</b>. The higher strikes first, and the other only if still standing.</li>
        <li>On a tie both strike, whatever happens, so <b>both can fall</b>. A review counts that as half a win.</li>
        <li>An <b>attack</b> hits when a d20 shows 12 or more, for a d6 of <b>damage</b>.</li>
        <li>A fighter falls at 0 HP or below.</li>
      </ol>
      <p>Change a fighter's hit points, damage die or the roll needed to hit, and the exact odds follow.</p>
      <h3>Tactics</h3>
      <p>Each round you both pick a stance in secret, but <b>never the one that you have just used</b>.</p>
      <ul>
        <li><b>Strike</b> is quicker than Heavy, and comes before Feint.</li>
        <li><b>Heavy</b> does two dice of damage. It flattens Feint, and may break through Guard.</li>
        <li><b>Guard</b> turns a Strike back.</li>
        <li><b>Feint</b> slips past Guard.</li>
      </ul>
      <p>
        Each card shows what it would do. <b>Hit</b> is a sure hit, <b>roll</b> needs the d20, and the little dice are
        the damage. The left fighter chooses with <kbd>1</kbd> to <kbd>4</kbd>, and a friend on the right with
        <kbd>7</kbd> to <kbd>0</kbd>. Hide your hand!
      </p>`,
};
