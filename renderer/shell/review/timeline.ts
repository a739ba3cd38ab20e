import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { otherSide } from '../../../engine/core/sides.ts';
import { percent } from '../../../engine/core/words.ts';
import type { MatchReview } from '../../../preload/calls/history.ts';
import { vars } from '../../ui/format.ts';
import { View } from '../../ui/view.ts';
import { gradeMark, luckMark, markStyles } from '../../ui/review/marks.ts';
import { chanceAt, errorsOf, ownChance, type GradedDecision, type Swing } from '../../ui/review/moments.ts';

interface Spot {
  at: number;
  chance: number;
}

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
        margin: 8px 8px 8px 40px;
        border-radius: 4px;
        background: var(--sunken);
        box-shadow: 0 0 0 1px var(--line);
      }
      .plot.charted {
        height: clamp(56px, 12vh, 190px);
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
      .axis {
        right: calc(100% + 8px);
        translate: 0 50%;
        font-size: 0.68rem;
      }
      .pin {
        left: calc(var(--x) * 100%);
        display: flex;
        translate: -50% 50%;
        cursor: pointer;
      }
      .key {
        flex-wrap: nowrap;
        gap: var(--space-1);
        margin: -4px 0 0 40px;
        font-size: 0.72rem;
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
  @property({ attribute: false }) swings: Swing[] = [];
  @property({ attribute: false }) names: string[] = [];
  @property({ type: Number }) revision = 0;
  @property({ type: Number }) last = 0;

  /** The revisions of labelled points, and the match's ends. They are spaced evenly. */
  private stops: number[] = [];

  override willUpdate(): void {
    const labelled = this.review?.points.filter(({ label }) => label).map(({ revision }) => revision) ?? [];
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

  private renderKey(review: MatchReview): unknown {
    const sides = [review.viewpoint, otherSide(review.viewpoint)].filter((side) =>
      errorsOf(review).some((error) => error.side === side),
    );
    return sides.length === 0
      ? ''
      : html`<p class="key row small soft" aria-hidden="true">
          ${sides.map((side) => html`${gradeMark('mistake', side === review.viewpoint)} <span class="clip">An error by ${this.names[side]}</span>`)}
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

  private renderPins(review: MatchReview): TemplateResult[] {
    const pin = (revision: number, { at, chance }: Spot, mark: TemplateResult): TemplateResult =>
      html`<span class="pin" .style=${vars({ x: this.x(at), y: chance })} @click=${() => this.emit('seek', revision)}
        >${mark}</span
      >`;
    return [
      ...this.swings.map(({ revision, luck }) =>
        pin(revision, { at: revision, chance: chanceAt(review, revision) }, luckMark(luck)),
      ),
      ...errorsOf(review)
        .sort((a, b) => a.cost - b.cost)
        .map((error) =>
          pin(error.revision, spotOf(review, error), gradeMark(error.grade, error.side === review.viewpoint)),
        ),
    ];
  }

  override render(): TemplateResult {
    const { review, revision, last } = this;
    const spoken = `Step ${revision} of ${last}${review ? `, chance ${percent(chanceAt(review, revision))}` : ''}`;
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
        ${guard([review, this.swings.length], () => review && this.renderPins(review))}
      </div>
      ${guard([review], () => review && this.renderKey(review))}`;
  }
}
