import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { plural, shareOfWin, percent } from '../../../engine/core/words.ts';
import type { GameStatistics } from '../../../preload/calls/statistics.ts';
import { timeAgo, vars } from '../../ui/format.ts';
import { go } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';

type Costs = GameStatistics['costs'];

const MOST_SHOWN = 60;
/** The trend is the mean of this many matches. */
const SPAN = 10;

const mean = (costs: Costs): number => costs.reduce((sum, { cost }) => sum + cost, 0) / costs.length;

/** What the player's decisions cost, match by match. */
@customElement('dh-cost-chart')
export class CostChart extends View {
  static override styles = css`
    .plot {
      position: relative;
      display: flex;
      align-items: end;
      height: clamp(90px, 18vh, 220px);
      margin: var(--space-2) 0 var(--space-1) 2.8em;
      border: solid var(--line);
      border-width: 1px 0;
    }
    .axis {
      position: absolute;
      right: calc(100% + 6px);
      bottom: calc(var(--at) * 100% - 0.7em);
    }
    .slot {
      display: flex;
      flex: 1;
      align-items: end;
      justify-content: center;
      height: 100%;
      cursor: pointer;
    }
    .slot:hover {
      background: var(--accent-soft);
    }
    .bar {
      width: min(70%, 36px);
      height: max(2px, var(--height) * 100%);
      border-radius: 3px 3px 0 0;
      background: var(--accent);
    }
    .bar.coached {
      background: repeating-linear-gradient(135deg, var(--accent) 0 2px, var(--accent-soft) 2px 5px);
    }
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      overflow: visible;
      pointer-events: none;
    }
    polyline {
      fill: none;
      stroke: var(--ink);
      stroke-width: 2;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    @media (forced-colors: active) {
      .bar {
        --accent: Highlight;
        --accent-soft: Canvas;
        forced-color-adjust: none;
      }
      polyline {
        stroke: CanvasText;
      }
    }
    figure.stack {
      gap: var(--space-2);
    }
  `;

  @property({ attribute: false }) costs: Costs = [];

  /** The costs are each match's mean for a turn, and none is coached. */
  @property({ type: Boolean }) byTurn = false;

  private get summary(): string {
    const span = Math.min(SPAN, Math.ceil(this.costs.length / 2));
    const recent = this.costs.slice(-span);
    const earlier = this.costs.slice(-2 * span, -span);
    const now = `Your decisions cost you ${shareOfWin(mean(recent))}${this.byTurn ? ' per turn' : ''} ${span === 1 ? 'in your last match' : `in each of your last ${span} matches, on average`}`;
    return earlier.length > 0
      ? `${now}, and ${shareOfWin(mean(earlier))} in the ${plural(earlier.length, 'match', 'matches')} before.`
      : `${now}.`;
  }

  override render(): TemplateResult {
    const shown = this.costs.slice(-MOST_SHOWN);
    const skipped = this.costs.length - shown.length;
    const steps = this.byTurn ? 100 : 20;
    const top = Math.max(1, Math.ceil(Math.max(...shown.map(({ cost }) => cost)) * steps)) / steps;
    const trend = shown.map((_cost, index) => {
      const end = skipped + index + 1;
      return `${(index + 0.5) / shown.length},${1 - Math.min(1, mean(this.costs.slice(Math.max(0, end - SPAN), end)) / top)}`;
    });
    return html`<figure class="stack">
      <figcaption><b>${this.summary}</b></figcaption>
      <div class="plot" aria-hidden="true">
        ${[0, 1].map((at) => html`<span class="axis small soft" .style=${vars({ at })}>${percent(at * top, 0)}</span>`)}
        ${shown.map(
          ({ id, cost, coached }) =>
            html`<div class="slot" title="${shareOfWin(cost)}" @click=${() => go('review', id)}>
              <div class="bar ${coached ? 'coached' : ''}" .style=${vars({ height: cost / top })}></div>
            </div>`,
        )}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none"><polyline points=${trend.join(' ')} /></svg>
      </div>
      <p class="small soft">
        Oldest first; lower is better. ${trend.length > 1 ? `The line is the mean of up to ${SPAN} matches.` : ''}
        ${this.byTurn ? '' : 'Striped matches had the coach showing.'}
      </p>
      <details>
        <summary>Show as a table</summary>
        <table class="small">
          <thead>
            <tr>
              <th>Played</th>
              <th>Cost${this.byTurn ? ' per turn' : ''}, as a share of a win</th>
              <th>Coach</th>
              <th>Match</th>
            </tr>
          </thead>
          <tbody>
            ${shown.toReversed().map(
              ({ id, playedAt, cost, coached }) =>
                html`<tr>
                  <td>${timeAgo(playedAt)}</td>
                  <td>${percent(cost)}</td>
                  <td>${coached ? 'Showing' : 'Hidden'}</td>
                  <td><button class="small" @click=${() => go('review', id)}>Review</button></td>
                </tr>`,
            )}
          </tbody>
        </table>
      </details>
    </figure>`;
  }
}
