import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Stop, StopId } from '../../../engine/league/content/road.ts';
import { vars } from '../../ui/format.ts';
import { View } from '../../ui/view.ts';
import { badgeDrawing, drawingStyles, drawingUrl, portrait } from './drawings.ts';

/** In the drawing's own units, 600 by 480. */
// prettier-ignore
const SPOTS: Record<StopId, [x: number, y: number]> = {
  lab: [135, 350], route22: [92, 260], pewter: [135, 112], bridge: [370, 48], cerulean: [370, 102], ship: [370, 336],
  vermilion: [370, 293], tower: [500, 197], celadon: [265, 197], fuchsia: [315, 387], silph: [420, 197], saffron: [370, 195],
  cinnabar: [135, 440], viridian: [135, 260], gate: [52, 232], lorelei: [52, 185], bruno: [52, 150], agatha: [52, 115],
  lance: [52, 80], champion: [52, 45],
};

const placed = ({ id }: Stop): string => vars({ x: `${SPOTS[id][0] / 6}%`, y: `${SPOTS[id][1] / 4.8}%` });

/** The road, with the badges won along it and the player on it. The player walks when `at` changes. */
@customElement('dh-league-map')
export class LeagueMap extends View {
  static override styles = [
    drawingStyles,
    css`
      :host {
        position: relative;
        aspect-ratio: 5 / 4;
        container-type: inline-size;
        forced-color-adjust: none;
      }
      .land {
        display: block;
        width: 100%;
        border: 3px solid var(--wood);
        border-radius: var(--radius);
      }
      li,
      .walker {
        position: absolute;
        top: var(--y);
        left: var(--x);
        translate: -50% -50%;
      }
      li {
        --badge: 8.5cqw;
      }
      .dot {
        display: grid;
        place-items: center;
        width: 4.4cqw;
        height: 4.4cqw;
        border: 2px solid #33222a;
        border-radius: 50%;
        background: #fff;
      }
      .dot.gym {
        width: 5.6cqw;
        height: 5.6cqw;
        border-radius: 25%;
      }
      .dot.won {
        background: var(--gold);
      }
      .dot.won::after {
        content: '';
        width: 55%;
        height: 35%;
        border: solid #33222a;
        border-width: 0 0 2px 2px;
        rotate: -45deg;
      }
      .walker {
        --portrait: 12cqw;
        transition:
          top calc(var(--beat) * 6) ease-in-out,
          left calc(var(--beat) * 6) ease-in-out;
      }
      .walker .portrait {
        border-radius: 50%;
        box-shadow: 0 0 0 3px #fff;
      }
    `,
  ];

  @property({ attribute: false }) road: Stop[] = [];
  /** How many battles are won. */
  @property({ type: Number }) won = 0;
  /** The index of the stop where the player stands. */
  @property({ type: Number }) at = 0;

  private renderStop(stop: Stop, index: number): TemplateResult {
    const isWon = index < this.won;
    const words = `${stop.opponent}, ${stop.place}${isWon ? ': beaten' : ''}`;
    const dot = html`<span class="dot ${stop.badge ? 'gym' : ''} ${isWon ? 'won' : ''}"></span>`;
    return html`<li title=${words} aria-current=${index === this.at ? 'step' : 'false'} .style=${placed(stop)}>
      ${isWon && stop.badge ? badgeDrawing(stop.badge) : dot}<span class="unseen">${words}</span>
    </li>`;
  }

  override render(): TemplateResult {
    return html`<img class="land" alt="" draggable="false" src=${drawingUrl('map') ?? ''} />
      <ol aria-label="The road">
        ${this.road.map((stop, index) => this.renderStop(stop, index))}
      </ol>
      <span class="walker" .style=${placed(this.road[this.at])}>${portrait('walker')}</span>`;
  }
}
