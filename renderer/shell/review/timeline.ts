import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { capitalize, percent, shorten } from '../../../engine/core/words.ts';
import type { MatchReview } from '../../../preload/calls/history.ts';
import { vars } from '../../ui/format.ts';
import { View } from '../../ui/view.ts';
import { gradeMark, markStyles } from '../../ui/review/marks.ts';
import { chanceAt, errorsOf, ownChance, type GradedDecision } from '../../ui/review/moments.ts';
import { swingMark, swingName, type MarkedSwing } from '../../ui/review/rounds/swings.ts';
import { whileConnected } from '../../ui/store.ts';
import { MARK_SIZE, spreadMarks } from './timeline-marks.ts';

interface Spot {
  at: number;
  chance: number;
}

interface Pin extends Spot {
  revision: number;
  mark: TemplateResult;
  /** What the key calls a mark of this look, and where in the key it stands. */
  name: string;
  rank: number;
}

const GRADES = ['blunder', 'mistake', 'inaccuracy'];

/** An error stands between two positions: after the choice, and before its dice. */
function spotOf({ viewpoint }: MatchReview, { revision, side, chosen }: GradedDecision): Spot {
  return { at: revision + 0.5, chance: side === viewpoint ? chosen.chance : 1 - chosen.chance };
}

/** The slider of a replay, drawn as the chart of the chance of winning once there is a review. It fires `seek`. */
@customElement('dh-timeline')
export class Timeline extends View {
  static override styles = [
    markStyles,
    css`
      .plot {
        position: relative;
        height: 12px;
        margin: 8px 10px 8px 44px;
        border-radius: 4px;
        background: var(--sunken);
        box-shadow: 0 0 0 1px var(--line);
      }
      .plot.charted {
        height: clamp(64px, 15vh, 220px);
      }
      .plot:not(.charted) {
        margin-left: 8px;
      }
      .plot:has(:focus-visible) {
        outline: 3px solid var(--accent);
        outline-offset: 3px;
      }
      svg,
      input {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        min-height: 0;
        margin: 0;
        overflow: visible;
      }
      input {
        appearance: none;
        opacity: 0;
        cursor: ew-resize;
      }
      input::-webkit-slider-thumb {
        appearance: none;
        width: 1px;
        height: 100px;
      }
      polygon {
        fill: var(--accent);
        opacity: 0.22;
      }
      polyline,
      line {
        fill: none;
        vector-effect: non-scaling-stroke;
      }
      polyline {
        stroke: var(--accent);
        stroke-width: 2.5;
        stroke-linejoin: round;
      }
      .estimated polyline {
        stroke-dasharray: 6 4;
      }
      line {
        stroke: var(--edge);
        stroke-dasharray: 3 4;
      }
      .axis,
      .pin {
        position: absolute;
        bottom: calc(var(--y) * 100%);
      }
      /* Clear of a mark that hangs over the edge. */
      .axis {
        right: calc(100% + ${MARK_SIZE / 2 + 3}px);
        translate: 0 50%;
        font-size: 0.68rem;
      }
      .pin {
        left: calc(var(--x) * 100%);
        display: flex;
        translate: -50% calc(50% - var(--lift) * 1px);
        cursor: pointer;
      }
      .stem {
        position: absolute;
        bottom: calc(var(--y) * 100% + min(var(--lift), 0) * 1px);
        left: calc(var(--x) * 100%);
        height: calc(abs(var(--lift)) * 1px);
        border-left: 1px solid var(--ink-soft);
        pointer-events: none;
      }
      .key {
        gap: 0 var(--space-2);
        margin: 0 0 0 40px;
        font-size: 0.72rem;
      }
      .key > .row {
        gap: 1px;
        max-width: 100%;
      }
      .key .mark {
        scale: 0.8;
      }
      .cursor {
        position: absolute;
        inset-block: -5px;
        left: calc(var(--x) * 100% - 1.5px);
        width: 3px;
        border-radius: 2px;
        background: var(--ink);
        pointer-events: none;
      }
      @media (forced-colors: active) {
        .plot {
          outline: 1px solid CanvasText;
        }
        polyline {
          stroke: CanvasText;
        }
        .cursor {
          forced-color-adjust: none;
          background: Highlight;
        }
      }
    `,
  ];

  @property({ attribute: false }) review?: MatchReview;
  @property({ attribute: false }) swings: MarkedSwing[] = [];
  @property({ attribute: false }) names: string[] = [];
  @property({ type: Number }) revision = 0;
  @property({ type: Number }) last = 0;

  /** The revisions of labelled points, and the match's ends. They are spaced evenly. */
  private stops: number[] = [];

  @state() private size = { width: 0, height: 0 };
  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: contentRect.width, height: contentRect.height };
  });

  constructor() {
    super();
    whileConnected(this, () => {
      void this.updateComplete.then(() => this.observer.observe(this.renderRoot.querySelector('.plot') as Element));
      return () => this.observer.disconnect();
    });
  }

  override willUpdate(): void {
    // Giving up is a step past the last point, and must not get a stretch of the chart to itself.
    const points = this.review?.points.slice(0, -1) ?? [];
    const labelled = points.filter(({ label }) => label).map(({ revision }) => revision);
    this.stops = [...new Set([0, ...labelled, Math.max(1, this.last)])];
  }

  private x(revision: number): number {
    const { stops } = this;
    const before = Math.min(
      stops.length - 2,
      stops.findLastIndex((stop) => stop <= revision),
    );
    return (before + (revision - stops[before]) / (stops[before + 1] - stops[before])) / (stops.length - 1);
  }

  /** The slider itself is even in revisions, so a pointer is placed by the chart. */
  private point(event: PointerEvent): void {
    const { stops } = this;
    if (event.buttons !== 1) return;
    const slider = event.currentTarget as HTMLElement;
    const { left, width } = slider.getBoundingClientRect();
    slider.focus();
    slider.setPointerCapture(event.pointerId);
    const place = Math.max(0, Math.min(1, (event.clientX - left) / width)) * (stops.length - 1);
    const before = Math.min(stops.length - 2, Math.floor(place));
    const revision = Math.round(stops[before] + (place - before) * (stops[before + 1] - stops[before]));
    if (revision !== this.revision) this.emit('seek', revision);
  }

  /** The weightiest first, since they get the first pick of the room. */
  private pinsOf(review: MatchReview): Pin[] {
    const swings = this.swings.map((swing): Pin => {
      const { revision } = swing;
      const spot = { at: revision, chance: chanceAt(review, revision) };
      return { ...spot, revision, mark: swingMark(swing), name: swingName(swing), rank: 2 * GRADES.length };
    });
    const errors = errorsOf(review)
      .sort((a, b) => b.cost - a.cost)
      .map((error): Pin => {
        const { revision, grade, side } = error;
        const isOwn = side === review.viewpoint;
        const name = `${capitalize(grade)} by ${this.names[side]}`;
        const rank = GRADES.indexOf(grade) + (isOwn ? 0 : GRADES.length);
        return { ...spotOf(review, error), revision, mark: gradeMark(grade, isOwn), name, rank };
      });
    return [...swings, ...errors];
  }

  /** What the line shows, and each look of mark that the chart holds, once. */
  private renderKey({ measure, viewpoint }: MatchReview, pins: Pin[]): TemplateResult {
    // Two sides can have one name, and then only the rank tells their marks apart.
    const looks = new Map(pins.toSorted((a, b) => a.rank - b.rank).map((pin) => [`${pin.rank} ${pin.name}`, pin]));
    return html`<p class="key row soft" aria-hidden="true">
      <b class="clip">${measure ?? `Chance that ${shorten(this.names[viewpoint], 16)} wins`}</b>
      ${[...looks.values()].map(({ name, mark }) => html`<span class="row tight">${mark}<span class="clip">${name}</span></span>`)}
    </p>`;
  }

  private renderChart(review: MatchReview): TemplateResult {
    const line = [
      ...review.points.map(({ revision, chance }) => ({ at: revision, chance: ownChance(review, chance) })),
      ...errorsOf(review).map((error) => spotOf(review, error)),
    ]
      .sort((a, b) => a.at - b.at)
      .map(({ at, chance }) => `${this.x(at)},${1 - chance}`)
      .join(' ');
    const end = this.x(review.points[review.points.length - 1].revision);
    return html` ${[0, 0.5, 1].map((y) => html`<span class="axis soft" aria-hidden="true" .style=${vars({ y })}>${y * 100}%</span>`)}
      <svg class=${review.exact ? '' : 'estimated'} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points="0,1 ${line} ${end},1" />
        <line x1="0" y1="0.5" x2="1" y2="0.5" />
        <polyline points=${line} />
      </svg>`;
  }

  /** Those for which there is room, each with how far it is lifted off the line. */
  private placePins(review: MatchReview): (Pin & { lift: number })[] {
    const { width, height } = this.size;
    const pins = this.pinsOf(review);
    const spots = pins.map(({ at, chance }) => ({ x: this.x(at) * width, y: chance * height }));
    return spreadMarks(spots, height).flatMap((lift, index) => (lift === null ? [] : { ...pins[index], lift }));
  }

  private renderPins(pins: (Pin & { lift: number })[]): TemplateResult {
    const styles = pins.map(({ at, chance, lift }) => vars({ x: this.x(at), y: chance, lift }));
    return html`${styles.map((style) => html`<span class="stem" .style=${style}></span>`)}
    ${pins.map(
      ({ revision, mark, name }, index) =>
        html`<span class="pin" title=${name} .style=${styles[index]} @click=${() => this.emit('seek', revision)}
          >${mark}</span
        >`,
    )}`;
  }

  override render(): TemplateResult {
    const { review, revision, last } = this;
    const pins = review ? this.placePins(review) : [];
    const spoken = `Step ${revision} of ${last}${review ? `, ${review.measure ?? 'chance'} ${percent(chanceAt(review, revision))}` : ''}`;
    return html`<div class="plot ${review ? 'charted' : ''}">
        ${guard([review], () => review && this.renderChart(review))}
        <input
          type="range"
          aria-label="Position in the match"
          aria-valuetext=${spoken}
          min="0"
          max=${last}
          .value=${live(String(revision))}
          @pointerdown=${this.point}
          @pointermove=${this.point}
          @mousedown=${(event: Event) => event.preventDefault()}
          @input=${(event: Event) => this.emit('seek', (event.target as HTMLInputElement).valueAsNumber)}
        />
        <div class="cursor" .style=${vars({ x: this.x(revision) })}></div>
        ${this.renderPins(pins)}
      </div>
      ${review ? this.renderKey(review, pins) : ''}`;
  }
}
