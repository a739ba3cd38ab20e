import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import './lobby.ts';
import { pigTable } from './table.ts';
import './training/screen.ts';

export const screens: GameScreens = {
  screen: ([section]) => (section === 'train' ? html`<dh-pig-training></dh-pig-training>` : html`<dh-pig></dh-pig>`),
  tables: { pig: pigTable },
  howToPlay: () =>
    html`<p>Two to six play. Be the first to bank the goal.</p>
      <ol>
        <li>
          <b>Roll</b> (<kbd>R</kbd>) as often as you dare. The dice add to your turn total, and your pig runs ahead.
          Against the computer, your first roll is made for you.
        </li>
        <li><b>Hold</b> (<kbd>H</kbd>) to bank that total and pass the dice. You must hold to win, too.</li>
        <li>Any <b>1</b> ends your turn and loses its total.</li>
        <li>With two or more dice, <b>all ones</b> also wipes out your banked score.</li>
      </ol>
      <p>
        The coach knows the chance of winning after each choice: exactly for two players, and by an estimate for more.
        It is silent until you ask. It can speak before your move, which marks the match as coached, or after your turn.
      </p>
      <p><b>Head starts…</b> gives a younger player some points, and suggests how many make the game even.</p>
      <p><b>Train</b> sets five positions a day, and brings back your own mistakes.</p>`,
};
