import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import { leagueScreens } from '../league/index.ts';
import { classicTable } from './battle/table.ts';
import './lab/lab.ts';
import './lobby/lobby.ts';
import { behindDoors } from './modes.ts';
import { teamScreens } from './teams/index.ts';

export const screens: GameScreens = {
  screen: (path) =>
    behindDoors(
      {
        classic: () => html`<dh-pokemon-lobby></dh-pokemon-lobby>`,
        league: leagueScreens.screen,
        teams: teamScreens.screen,
        lab: ([part = '']) => html`<dh-lab .shown=${part}></dh-lab>`,
      },
      path,
    ),
  tables: { pokemon: classicTable, ...leagueScreens.tables, ...teamScreens.tables },
  howToPlay: () =>
    html`<h3>Classic</h3>
      <ol>
        <li>
          Name two Pokémon, then press <b>Lock In</b> and <b>Begin Battle</b>. Or let <b>Random fair battle</b> choose.
        </li>
        <li>The faster one moves first, and then they take turns. Click a move, press 1 to 4, or type its name.</li>
        <li>Every move lands, for 85 to 100% of its full damage. The first to faint loses.</li>
        <li>Most matchups are decided before they start. <b>Find a fair opponent</b> shows those that are not.</li>
      </ol>
      <h3>League</h3>
      ${leagueScreens.howToPlay()}
      <h3>Team battle</h3>
      ${teamScreens.howToPlay()}`,
};
