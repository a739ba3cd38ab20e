import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import campIcon from '~icons/game-icons/campfire';
import commandIcon from '~icons/game-icons/crossed-swords';
import dragonIcon from '~icons/game-icons/spiked-dragon-head';
import { icon } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { trail, trailStyles } from '../expedition/trail.ts';

const POINTS = [
  [commandIcon, 'Eight encounters', 'Each is harder than the last, and sized for your party. You give the orders.'],
  [campIcon, 'Rewards at camp', 'Rest, stock up or train. The party sets out rested, but wounds carry over.'],
  [dragonIcon, 'A dragon at the end', 'Win or lose, everyone keeps their levels and potions. It is saved as you go.'],
];

/** What an expedition is, before setting out. */
@customElement('dh-briefing')
export class Briefing extends View {
  static override styles = [
    trailStyles,
    css`
      .stack {
        height: 100%;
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

  @property({ attribute: false }) places: readonly string[] = [];

  override render(): TemplateResult {
    return html`<div class="stack">
      ${trail(this.places, 0)}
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
