import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { vars } from '../format.ts';
import { View } from '../view.ts';
import { confetti, confettiStyles } from './confetti.ts';

export interface Placed {
  name: string;
  /** 1 is first, and those who tie share a place. */
  place: number;
  /** Sized by `--figure`. */
  picture: TemplateResult;
  /** As in "104 points". */
  score?: string;
}

/** The end of a game: everyone under their name, the winner highest and in the middle. It fills the box that it is given. */
@customElement('dh-podium')
export class Podium extends View {
  static override styles = [
    confettiStyles,
    css`
      :host {
        position: relative;
        overflow: hidden;
        container-type: size;
      }
      ol {
        display: flex;
        align-items: end;
        justify-content: center;
        gap: 4px;
        height: 100%;
      }
      li {
        --figure: min(36cqh, 88cqw / var(--count));
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        justify-items: center;
        width: min(max(190px, var(--figure) * 1.05), 96cqw / var(--count));
        animation: arrive calc(var(--beat) * 2);
      }
      /* Feet are a little above the bottom of a figure's square. */
      li > :not(.name, .step) {
        margin-bottom: calc(var(--figure) * -0.05);
      }
      li.first {
        --figure: min(48cqh, 110cqw / var(--count));
        width: min(max(210px, var(--figure) * 1.05), 120cqw / var(--count));
      }
      .name {
        z-index: 1;
        max-width: 100%;
        border: 2px solid #38242e;
        padding: 1px min(10px, 7cqw / var(--count));
        border-radius: 99px;
        background: #fdf6e7;
        color: #2a2119;
        font-size: clamp(0.75rem, min(4.5cqh, 15cqw / var(--count)), 1.1rem);
      }
      .first .name {
        background: var(--gold);
        font-size: clamp(0.85rem, min(6.5cqh, 21cqw / var(--count)), 1.6rem);
      }
      .step {
        display: grid;
        place-content: center;
        width: 100%;
        min-height: max(12cqh, 36cqh - var(--place) * 8cqh);
        padding-block: 4px 2px;
        border: 3px solid #38242e;
        border-radius: 10px 10px 4px 4px;
        background: #e2d2b4;
        box-shadow: inset 0 6px rgb(255 255 255 / 0.4);
        color: #2a2119;
        font-size: clamp(0.7rem, 4cqh, 1rem);
        line-height: 1.1;
        text-align: center;
      }
      .first .step {
        background: var(--gold);
      }
      .step b {
        font-size: 1.7em;
      }
    `,
  ];

  @property({ attribute: false }) placed: Placed[] = [];
  /** Nobody at the keyboard won, so there is no confetti. */
  @property({ type: Boolean }) quiet = false;

  override render(): TemplateResult {
    const ranked = this.placed.toSorted((a, b) => a.place - b.place);
    return html`<ol aria-label="Podium" .style=${vars({ count: ranked.length })}>
        ${ranked.map(
          ({ name, place, picture, score }, rank) =>
            html`<li class=${place === 1 ? 'first' : ''} .style="${vars({ place })};order:${rank % 2 ? -rank : rank}">
              <span class="name display clip">${name}</span>
              ${picture}
              <span class="step"
                ><b class="display">${['1st', '2nd', '3rd'][place - 1] ?? `${place}th`}</b>${score}</span
              >
            </li>`,
        )}
      </ol>
      ${this.quiet ? '' : confetti()}`;
  }
}
