import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import campIcon from '~icons/game-icons/campfire';
import commandIcon from '~icons/game-icons/crossed-swords';
import dragonIcon from '~icons/game-icons/spiked-dragon-head';
import type { Catalog } from '../../../../engine/party/queries.ts';
import { icon } from '../../../ui/icon.ts';
import { startMatch } from '../../../ui/match/options-form.ts';
import { View } from '../../../ui/view.ts';
import { partyEntries, roster } from '../roster/store.ts';
import { trail, trailStyles } from './trail.ts';

const POINTS = [
  [commandIcon, 'Eight encounters', 'Each is harder than the last, and sized for your party. You give the orders.'],
  [campIcon, 'Rewards at camp', 'Rest, stock up or train. The party sets out rested, but wounds carry over.'],
  [dragonIcon, 'A dragon at the end', 'Win or lose, everyone keeps their levels and potions. It is saved as you go.'],
];

/** What an expedition is, before setting out. */
@customElement('dh-expedition-lobby')
export class ExpeditionLobby extends View {
  static override styles = [
    trailStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
      }
      .stack {
        flex: 1;
        justify-content: space-evenly;
        --stop: clamp(28px, 3.8vw, 64px);
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
        gap: var(--space-2);
      }
      .well {
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: var(--space-1);
        padding-block: clamp(8px, 2.4vh, 36px);
      }
      .well .icon {
        color: var(--gold);
        font-size: clamp(24px, 5vh, 64px);
      }
      .well p {
        max-width: 34ch;
      }
    `,
  ];

  @property({ attribute: false }) catalog!: Catalog;
  private readonly roster = roster.watch(this);

  private async setOut(): Promise<void> {
    if (this.roster.value.entries.length === 0) await roster.change('roster.createStarters', null);
    await startMatch('expedition', { members: this.roster.value.party });
  }

  override render(): TemplateResult {
    return html`<div class="row spread">
        <slot name="tabs"></slot>
        <button class="primary large" @click=${this.setOut}>
          Set out${this.roster.value.entries.length === 0 ? ' with a ready-made party' : '!'}
        </button>
      </div>
      <div class="felt stack">
        <dh-line-up .members=${partyEntries()} .size=${this.catalog.limits.party}></dh-line-up>
        ${trail(this.catalog.places, 0)}
        <ul>
          ${POINTS.map(
            ([svg, title, text]) =>
              html`<li class="well">
                ${icon(svg)}
                <h3>${title}</h3>
                <p class="small soft centre">${text}</p>
              </li>`,
          )}
        </ul>
      </div>`;
  }
}
