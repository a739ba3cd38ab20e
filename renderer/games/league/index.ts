import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameScreens } from '../../ui/game-card.ts';
import './run.ts';
import './start.ts';
import { leagueTable } from './table.ts';

export const leagueScreens: GameScreens = {
  screen: ([id]) =>
    id && id !== 'new'
      ? html`${keyed(id, html`<dh-league-run .runId=${id}></dh-league-run>`)}`
      : html`${keyed(id, html`<dh-league-start ?resumes=${!id}></dh-league-start>`)}`,
  tables: { league: leagueTable },
  howToPlay: () =>
    html`<p>Win twenty battles, from your rival in Pallet Town to the Champion.</p>
      <ol>
        <li>Choose a first Pokémon. In battle, press a move (keys 1 to 4). Each button shows how much it will hurt.</li>
        <li>After each win your Pokémon grow, and one of three wild ones joins you. Sometimes there is a gift too.</li>
        <li>Before each battle, pick a party. The estimate shows its chance and its greatest threat.</li>
        <li>In <b>Story</b> you can try a lost battle again. In <b>Ironman</b> a loss ends the run.</li>
      </ol>`,
};
