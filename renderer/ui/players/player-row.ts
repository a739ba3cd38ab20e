import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import starIcon from '~icons/lucide/star';
import { personFigure } from '../../../cast/heroes.ts';
import { plural } from '../../../engine/core/words.ts';
import { portraitOf } from '../cast/figure.ts';
import { vars } from '../format.ts';
import { icon } from '../icon.ts';
import { View } from '../view.ts';
import { people, playerColour, playerLook } from './people.ts';

/** A longer row of stars would not fit, and could not be counted at a glance. */
const MOST_STARS = 5;

/** Players in a row, each with their figure and colour and, on a games night, a star for each win. */
@customElement('dh-player-row')
export class PlayerRow extends View {
  static override styles = css`
    ul {
      gap: 6px;
    }
    li {
      gap: 6px;
      max-width: 100%;
      padding: 2px 12px 2px 2px;
      border: 2px solid var(--colour);
      border-radius: 99px;
      background: var(--paper);
      color: var(--ink);
      line-height: 1.15;
    }
    dh-figure {
      --figure: var(--player, 34px);
      border-radius: 50%;
      background: color-mix(in srgb, var(--colour) 35%, white);
    }
    b {
      display: block;
      max-width: 8em;
    }
    .stars {
      display: flex;
      color: var(--edge);
      font-size: 0.8em;
    }
    .won {
      color: light-dark(#b97f0a, var(--gold));
    }
    .won svg * {
      fill: currentColor;
    }
  `;

  @property({ attribute: false }) players: { name: string; wins?: number }[] = [];
  @property({ type: Number }) goal = 0;

  constructor() {
    super();
    people.watch(this);
  }

  private renderWins(wins: number): TemplateResult {
    if (this.goal > MOST_STARS) return html`<span class="small">${wins} of ${this.goal} wins</span>`;
    const stars = Array.from(
      { length: this.goal },
      (_star, place) => html`<span class=${place < wins ? 'won' : ''}>${icon(starIcon)}</span>`,
    );
    return html`<span class="stars">${stars}</span><span class="unseen">${plural(wins, 'win')} of ${this.goal}</span>`;
  }

  override render(): TemplateResult {
    return html`<ul class="row" aria-label=${this.goal ? 'Games night' : 'Playing'}>
      ${this.players.map(
        ({ name, wins }) =>
          html`<li class="row tight" .style=${vars({ colour: playerColour(name) })}>
            ${portraitOf(personFigure(playerLook(name)), 'calm', 'bust')}
            <span><b class="clip">${name}</b> ${wins === undefined ? '' : this.renderWins(wins)}</span>
          </li>`,
      )}
    </ul>`;
  }
}
