import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameScreens } from '../../../ui/game-card.ts';
import { replayTable } from '../showdown/table.ts';
import { teamTable } from './battle/table.ts';
import './builder/editor.ts';
import './lobby.ts';

export const teamScreens: GameScreens = {
  screen: ([id]) =>
    id
      ? html`${keyed(id, html`<dh-team-editor .teamId=${id}></dh-team-editor>`)}`
      : html`<dh-team-lobby></dh-team-lobby>`,
  tables: { teams: teamTable, showdown: replayTable },
  howToPlay: () =>
    html`<p>Knock out every Pokémon in the other team, under the full rules of generation 1.</p>
      <ol>
        <li>
          Each turn both sides choose in secret: <b>a move</b> (keys 1 to 4) or <b>a switch</b> (keys Q, W, E, R, T and
          Y).
        </li>
        <li>Switches come first, then the faster Pokémon moves. Moves can miss, and each use costs one PP.</li>
        <li>Sleep, freezing, paralysis, burns and poison stay after a switch. Stat changes do not.</li>
        <li>
          Each button shows the move's damage, as a share of the target's health, and its chance to knock out (KO).
        </li>
        <li>
          With <b>hidden teams</b>, each side sees only the Pokémon and moves that have appeared. Press <kbd>I</kbd> to
          list what you know.
        </li>
        <li>Play at once with a random or ready-made team, build your own, or bring yours from Pokémon Showdown.</li>
        <li>Drop a <b>replay</b> from Showdown on this window to learn why that battle was won or lost.</li>
        <li>The <b>Lab</b> studies any position, tests a team against many others, and sets an endgame each day.</li>
      </ol>`,
};
