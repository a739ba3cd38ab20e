import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { personFigure } from '../../../cast/heroes.ts';
import type { Stop } from '../../../engine/league/content/road.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import { animate } from '../../ui/motion.ts';
import { people, playerLook } from '../../ui/players/people.ts';
import { View } from '../../ui/view.ts';
import { badgeDrawing, drawingStyles, drawingUrl } from './drawings.ts';
import { MAP, SPOTS, TOWNS, wayBetween, type Point } from './geography.ts';

/** The length of one of the walker's hops, in the map's units. */
const STRIDE = 26;
const HOP_HEIGHT = 7;

const offsets = ({ x, y }: Point): { left: string; top: string } => ({
  left: `${(100 * x) / MAP.width}%`,
  top: `${(100 * y) / MAP.height}%`,
});

function placed(point: Point): string {
  const { left, top } = offsets(point);
  return `left: ${left}; top: ${top}`;
}

/** The road, with the badges won along it and the player on it. A large one names its towns. */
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
      .land,
      svg.way {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      .land {
        border-radius: var(--radius);
        outline: 3px solid var(--wood);
        outline-offset: -3px;
      }
      .way path {
        fill: none;
        stroke: #d8452c;
        stroke-width: 6;
        stroke-linecap: round;
        stroke-linejoin: round;
        stroke-dasharray: 1;
      }
      li,
      .town,
      .walker {
        position: absolute;
        translate: -50% -50%;
      }
      li {
        --badge: min(8.5cqw, 16px + 4.5cqw);
      }
      .town {
        padding: 0 0.4em;
        border-radius: 0.6em;
        background: #fff6e0;
        color: #33222a;
        font-size: max(10px, 2.1cqw);
        font-weight: 700;
        white-space: nowrap;
      }
      @container (max-width: 420px) {
        .town {
          display: none;
        }
      }
      .dot {
        display: grid;
        place-items: center;
        width: min(4.4cqw, 10px + 2cqw);
        aspect-ratio: 1;
        border: 2px solid #33222a;
        border-radius: 50%;
        background: #fff;
      }
      .dot.gym {
        width: min(5.6cqw, 12px + 2.6cqw);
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
        --figure: min(12cqw, 20px + 6cqw);
        border: 2px solid #33222a;
        border-radius: 50%;
        background: #fff6e0;
        box-shadow: 0 0 0 3px #fff;
      }
    `,
  ];

  @property({ attribute: false }) road: Stop[] = [];
  @property() player = '';
  /** How many battles are won. */
  @property({ type: Number }) won = 0;
  /** The index of the stop where the player stands. */
  @property({ type: Number }) at = 0;
  /** The player walks there from the stop before, as the map appears. */
  @property({ type: Boolean }) walks = false;
  @property({ type: Boolean }) beaten = false;
  @query('.way path') private way?: SVGPathElement;
  @query('.walker') private walker?: HTMLElement;

  constructor() {
    super();
    people.watch(this);
  }

  override firstUpdated(): void {
    const { way } = this;
    if (!way) return;
    const length = way.getTotalLength();
    const steps = 2 * Math.ceil(length / STRIDE);
    const frames = Array.from({ length: steps + 1 }, (_, step) => {
      const { x, y } = way.getPointAtLength((length * step) / steps);
      return offsets({ x, y: y - (step % 2) * HOP_HEIGHT });
    });
    const ms = 700 + 4 * length;
    animate(this.walker, frames, ms, 'ease-in-out');
    animate(way, [{ strokeDashoffset: 1 }, { strokeDashoffset: 0 }], ms, 'ease-in-out');
  }

  private renderStop(stop: Stop, index: number): TemplateResult {
    const isWon = index < this.won;
    const words = `${stop.opponent}, ${stop.place}${isWon ? ': beaten' : ''}`;
    const dot = html`<span class="dot ${stop.badge ? 'gym' : ''} ${isWon ? 'won' : ''}"></span>`;
    const current = index === this.at ? 'step' : 'false';
    return html`<li title=${words} aria-current=${current} .style=${placed(SPOTS[stop.id])}>
      ${isWon && stop.badge ? badgeDrawing(stop.badge) : dot}<span class="unseen">${words}</span>
    </li>`;
  }

  private renderWay(): TemplateResult {
    const { road, at } = this;
    return html`<svg class="way" viewBox="0 0 ${MAP.width} ${MAP.height}" aria-hidden="true">
      <path pathLength="1" d=${wayBetween(road[at - 1].id, road[at].id)} />
    </svg>`;
  }

  override render(): TemplateResult {
    const town = ([name, point]: [string, Point]): TemplateResult =>
      html`<span class="town" aria-hidden="true" .style=${placed(point)}>${name}</span>`;
    return html`<img class="land" alt="" draggable="false" src=${drawingUrl('map') ?? ''} />
      ${this.walks ? this.renderWay() : ''} ${Object.entries(TOWNS).map(town)}
      <ol aria-label="The road">
        ${this.road.map((stop, index) => this.renderStop(stop, index))}
      </ol>
      <span class="walker" .style=${placed(SPOTS[this.road[this.at].id])}>
        ${portraitOf(personFigure(playerLook(this.player)), this.beaten ? 'hurt' : 'glad', 'bust')}
      </span>`;
  }
}
