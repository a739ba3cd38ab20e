import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import { classicTable } from './battle/table.ts';
import './lobby/lobby.ts';
import './modes.ts';
import { teamScreens } from './teams/index.ts';

export const screens: GameScreens = {
  screen: ([mode, ...rest]) =>
    mode === 'teams'
      ? html`<dh-pokemon-modes mode="teams">${teamScreens.screen(rest)}</dh-pokemon-modes>`
      : html`<dh-pokemon-modes mode="classic"><dh-pokemon-lobby></dh-pokemon-lobby></dh-pokemon-modes>`,
  tables: { pokemon: classicTable, ...teamScreens.tables },
  howToPlay: () =>
    html`<h3>Classic</h3>
      <ol>
        <li>Name two Pokémon, <b>Lock In</b> and <b>Begin Battle</b>. Or let <b>Random fair battle</b> choose.</li>
        <li>The faster one moves first, and then they take turns. Click a move, press 1 to 4, or type its name.</li>
        <li>Every move lands, for 85 to 100% of its full damage. The first to faint loses.</li>
        <li>Most matchups are decided before they start. <b>Find a fair opponent</b> shows those that are not.</li>
      </ol>
      <h3>Team battle</h3>
      ${teamScreens.howToPlay()}`,
};
