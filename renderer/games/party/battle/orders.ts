import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import attackIcon from '~icons/game-icons/crossed-swords';
import potionIcon from '~icons/game-icons/health-potion';
import fleeIcon from '~icons/game-icons/run';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { askPlayer } from '../../../ui/dialog.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { choosePotion, potionsHeld } from './potion-dialog.ts';

/** What the character whose turn it is can be told to do. It fires `aim` with another enemy's place. */
@customElement('dh-orders')
export class Orders extends View {
  static override styles = css`
    p {
      margin-bottom: 6px;
    }
    .primary {
      min-width: 210px;
    }
  `;

  @property({ attribute: false }) view!: BattleView;
  @property({ attribute: false }) controls!: Controls<PartyTypes>;
  /** Null while no order is wanted. */
  @property({ attribute: false }) turn: number | null = null;
  @property({ attribute: false }) targets!: { places: number[]; aimed: number };

  constructor() {
    super();
    useShortcuts(this, () => [
      { keys: ['Enter'], label: 'Attack the marked enemy', run: () => this.attack() },
      { keys: ['ArrowLeft', 'ArrowRight'], label: 'Mark another enemy', repeats: true, run: (key) => this.aim(key) },
      { keys: ['P'], label: 'Use a potion', run: () => this.givePotion() },
      { keys: ['F'], label: 'Lead the party’s flight', run: () => this.flee() },
    ]);
  }

  private aim(key: string): void {
    const { places, aimed } = this.targets;
    this.emit('aim', places.at((places.indexOf(aimed) + (key === 'ArrowLeft' ? -1 : 1)) % places.length) ?? 0);
  }

  private attack(): void {
    if (this.controls.autoplay) this.controls.toggleAutoplay();
    else this.controls.act({ type: 'attack', foe: this.targets.aimed });
  }

  private async givePotion(): Promise<void> {
    const action = this.turn === null ? null : await choosePotion(this.view.heroes, [this.turn]);
    if (action) this.controls.act(action);
  }

  private async flee(): Promise<void> {
    if (this.turn === null) return;
    const warning = 'If the party gets away, the expedition ends here. Everyone keeps what they have gained.';
    if (this.view.mode === 'expedition' && (await askPlayer('Turn back?', warning, ['Try to flee'])) === null) return;
    this.controls.act({ type: 'flee' });
  }

  override render(): TemplateResult {
    const { view, turn } = this;
    const { autoplay } = this.controls;
    const hero = turn === null ? undefined : view.heroes[turn];
    const prompt = hero
      ? html`<b>${hero.now.name}</b> to act: hits ${100 - hero.missChance}% of the time, for 1–${hero.attackDie} damage.`
      : autoplay
        ? 'The dice are in command.'
        : 'The dice are rolling…';
    return html`<p class="centre small clip" role="status">${prompt}</p>
      <div class="row centre" role="group" aria-label="Orders">
        <button class="primary gold large" aria-disabled=${!hero && !autoplay} ${takeFocus()} @click=${this.attack}>
          ${icon(attackIcon)} ${autoplay ? 'Take command' : `Attack ${view.foeNames[this.targets.aimed]}`}
        </button>
        <button aria-disabled=${!hero} @click=${this.givePotion}>
          ${icon(potionIcon)} Potion${hero ? ` (${potionsHeld(hero)})` : ''}…
        </button>
        <button aria-disabled=${!hero} @click=${this.flee}>
          ${icon(fleeIcon)} Flee${hero ? ` (${100 - hero.missChance}%)` : ''}
        </button>
      </div>`;
  }
}
