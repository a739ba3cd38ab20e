import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import './pet-screen.ts';

export const screens: GameScreens = {
  screen: () => html`<dh-pet></dh-pet>`,
  tables: {},
  howToPlay: () =>
    html`<p>Look after a small creature, and watch it make up its mind. It never dies.</p>
      <ol>
        <li><b>Feed</b> fills the bowl. <b>Give toy</b> puts the ball in the room.</li>
        <li>
          Every tick costs a little nutrition. Then the pet takes the first state in the diagram whose condition holds,
          so food comes before hunger, and hunger before play.
        </li>
        <li><b>Pause</b>, then <b>Step</b>, to follow the machine one tick at a time.</li>
        <li>
          At <b>Classic</b> pace a tick is a second, and time stops when Dicehall is closed. At <b>Companion</b> pace it
          is 20 minutes, and life goes on without you.
        </li>
      </ol>`,
};
