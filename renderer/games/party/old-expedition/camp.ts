import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import stat from '~icons/game-icons/biceps';
import rest from '~icons/game-icons/campfire';
import potions from '~icons/game-icons/health-potion';
import vigour from '~icons/game-icons/heart-plus';
import type { HeroView } from '../../../../engine/party/battle/view.ts';
import type { ExpeditionTypes } from '../../../../engine/party/old-expedition/types.ts';
import type { CampView } from '../../../../engine/party/old-expedition/view.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { choosePotion, potionsHeld } from '../battle/potion-dialog.ts';
import { monsterPortrait } from '../figures.ts';

const ICONS = { rest, potions, stat, vigour };

/** Between two encounters: the rewards on offer, a look at what comes next, and time for potions. */
@customElement('dh-camp')
export class Camp extends View {
  static override styles = [
    css`
      .stack {
        gap: clamp(4px, 2cqh, 24px);
        max-width: 900px;
        margin-inline: auto;
      }
      .offers {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: clamp(6px, 1.6cqw, 20px);
      }
      .offers button {
        position: relative;
        flex-direction: column;
        justify-content: start;
        gap: 2px;
        padding: clamp(4px, 2.4cqh, 28px) var(--space-2);
        border: 2px solid var(--gold);
        border-radius: var(--radius);
        font-weight: 450;
        white-space: normal;
        animation: arrive calc(var(--beat) * 2);
        --soft: var(--ink-soft);
      }
      .offers button:disabled {
        opacity: 1;
      }
      .offers .icon {
        color: var(--accent);
        font-size: clamp(16px, 8cqh, 84px);
      }
      .offers b {
        font-size: clamp(0.95rem, 3.6cqh, 1.4rem);
      }
      kbd {
        position: absolute;
        top: var(--space-2);
        left: var(--space-2);
      }
      .well {
        padding: clamp(2px, 1.4cqh, 12px) var(--space-3);
        --figure: clamp(20px, 6.5cqh, 52px);
      }
      @container (height < 380px) {
        .offers .icon {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) camp!: CampView;
  /** Where the next encounter is. */
  @property() place = '';
  @property({ attribute: false }) heroes: HeroView[] = [];
  @property({ attribute: false }) controls: Controls<ExpeditionTypes> | null = null;

  constructor() {
    super();
    useShortcuts(this, () =>
      this.controls
        ? [
            { keys: ['1', '2', '3'], label: 'Choose a reward', run: (key) => this.choose(Number(key) - 1) },
            { keys: ['P'], label: 'Use a potion', run: () => this.givePotion() },
          ]
        : [],
    );
  }

  /** Those who are awake and have a potion, the best healers first. */
  private get users(): number[] {
    const { heroes } = this;
    return [...heroes.keys()]
      .filter((user) => heroes[user].now.hp > 0 && potionsHeld(heroes[user]) > 0)
      .sort((a, b) => heroes[b].remedies[0].most - heroes[a].remedies[0].most);
  }

  private choose(offer: number): void {
    this.controls?.act({ type: 'reward', offer });
  }

  private async givePotion(): Promise<void> {
    const action = this.users.length > 0 && (await choosePotion(this.heroes, this.users));
    if (action) this.controls?.act(action);
  }

  override render(): TemplateResult {
    const { camp, controls } = this;
    // Focus starts on the group, so that the Enter that struck the last blow cannot also pick a reward.
    return html`<div class="stack">
      <div class="offers" role="group" aria-label="Rewards" tabindex="-1" ${controls ? takeFocus() : ''}>
        ${camp.offers.map(
          ({ kind, title, text }, offer) =>
            html`<button ?disabled=${!controls} @click=${() => this.choose(offer)}>
              ${controls ? html`<kbd class="soft" aria-hidden="true">${offer + 1}</kbd>` : ''} ${icon(ICONS[kind])}
              <b class="display">${title}</b> <span class="small soft wrap">${text}</span>
            </button>`,
        )}
      </div>
      <div class="well row tight">
        ${camp.next.map((monster) => monsterPortrait(monster))}
        <p class="grow small"><b>Next: ${this.place}.</b> ${camp.nextFoes}.</p>
        ${
          controls
            ? html`<button aria-disabled=${this.users.length === 0} @click=${this.givePotion}>
                ${icon(potions)} Potion…
              </button>`
            : ''
        }
      </div>
    </div>`;
  }
}
