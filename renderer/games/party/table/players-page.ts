import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import waitingIcon from '~icons/game-icons/campfire';
import { vars } from '../../../ui/format.ts';
import { followMotionSettings } from '../../../ui/motion.ts';
import { settings } from '../../../ui/settings.ts';
import { emptyState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import '../battle/stage.ts';
import { partyCard } from '../card.ts';
import { openLink, type Showing } from './players-link.ts';

/** The second window: the board as the players may see it. */
@customElement('dh-players-page')
export class PlayersPage extends View {
  static override styles = css`
    :host,
    main {
      height: 100vh;
    }
    main.felt {
      gap: var(--space-2);
      padding: var(--space-2);
      border-radius: 0;
    }
    dh-battle-stage {
      flex: 1;
    }
  `;

  @state() private showing: Showing | null = null;

  constructor() {
    super();
    followMotionSettings();
    openLink((message) => {
      if (message === 'wanted') return;
      this.showing = message;
      if (message && message.animation !== settings.value.animation) {
        settings.set({ ...settings.value, animation: message.animation });
      }
    }).send('wanted');
  }

  override render(): TemplateResult {
    const { showing } = this;
    return html`<main class="felt tinted stack" .style=${vars({ hue: partyCard.hue })}>
      ${
        showing
          ? html`<h1 class="centre">${showing.heading}</h1>
              <dh-battle-stage forPlayers .scene=${showing.scene}></dh-battle-stage>`
          : emptyState(waitingIcon, 'All is quiet', 'The next battle at the table appears here.')
      }
    </main>`;
  }
}
