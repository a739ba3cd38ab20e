import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import './lobby.ts';
import './puzzles.ts';
import { pigTable } from './table.ts';

export const screens: GameScreens = {
  screen: ([section]) => (section === 'puzzles' ? html`<dh-puzzles></dh-puzzles>` : html`<dh-pig></dh-pig>`),
  tables: { pig: pigTable },
  howToPlay: () =>
    html`<p>Be the first to bank the goal.</p>
      <ol>
        <li><b>Roll</b> (<kbd>R</kbd>) as often as you dare. The dice add to your turn total.</li>
        <li><b>Hold</b> (<kbd>H</kbd>) to bank that total and pass the dice. You must hold to win, too.</li>
        <li>Any <b>1</b> ends your turn and loses its total.</li>
        <li>With two or more dice, <b>all ones</b> also wipes out your banked score.</li>
      </ol>
      <p>The coach knows the exact chance of winning after each choice. <kbd>C</kbd> hides it.</p>`,
};
