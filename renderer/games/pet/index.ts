import { html } from 'lit';
import type { GameScreens } from '../../ui/game-card.ts';
import './pet-screen.ts';
import './workshop/workshop-screen.ts';

export const screens: GameScreens = {
  screen: ([place]) => (place === 'workshop' ? html`<dh-pet-workshop></dh-pet-workshop>` : html`<dh-pet></dh-pet>`),
  tables: {},
  howToPlay: () =>
    html`<p>Look after a small creature, and watch it make up its mind. It never dies.</p>
      <ol>
        <li>
          Touch the pet to stroke it, the ball to throw it, and the bowl to fill it. Each has a button and a key, too.
        </li>
        <li>
          Every tick costs a little nutrition. Then the pet follows the lowest-numbered arrow whose condition holds, so
          food comes before hunger, and hunger before play.
        </li>
        <li><b>Pause</b>, then <b>Step</b>, to follow the machine one tick at a time.</li>
        <li>
          A speedy pet (<b>Classic</b> pace) ticks every second, and stops when Dicehall is closed. One that grows up
          (<b>Companion</b> pace) ticks every 20 minutes, and goes on without you.
        </li>
        <li>
          Feed a Companion once a day and leave it the ball. It grows up, learns tricks and tells you all in its
          <b>Diary</b>.
        </li>
        <li>
          In the <b>Workshop</b>, under the diagram, build a machine of your own and <b>Check</b> it against this one.
        </li>
      </ol>`,
};
