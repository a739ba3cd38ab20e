import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Seat } from '../../../engine/core/seats.ts';
import { otherSide, type Side } from '../../../engine/core/sides.ts';
import { capitalize, shareOfWin } from '../../../engine/core/words.ts';
import type { MatchReview, Replay } from '../../../preload/calls/history.ts';
import { percent, signed } from '../../ui/format.ts';
import { findingsStyles } from '../../ui/review/styles.ts';
import { View } from '../../ui/view.ts';
import { gradeMark, luckMark, markStyles } from '../../ui/review/marks.ts';
import { errorsOf, ownChance, swingsOf, type GradedDecision, type Swing } from '../../ui/review/moments.ts';

const change = (share: number): string => `${signed(share * 100, 1)}%`;

/** A review in words and figures. It fires `seek` when a moment is chosen. */
@customElement('dh-findings')
export class Findings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
      thead th:first-child {
        width: 7.4em;
      }
      tfoot :is(th, td) {
        border: 0;
        border-top: 1px solid var(--edge);
        font-weight: 700;
      }
      li button span span {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) review!: MatchReview;
  @property({ attribute: false }) replay!: Replay;
  @property({ type: Number }) revision = 0;

  private get seats(): Seat[] {
    return this.replay.frames[0].position.seats;
  }

  /** The viewpoint first. */
  private get sides(): Side[] {
    return this.review.viewpoint === 0 ? [0, 1] : [1, 0];
  }

  private renderAccounts(): TemplateResult {
    const { players, points: line } = this.review;
    const final = line[line.length - 1].chance;
    const row = (label: string, figure: (side: Side) => string): TemplateResult =>
      html`<tr>
        <th scope="row">${label}</th>
        ${this.sides.map((side) => html`<td>${figure(side)}</td>`)}
      </tr>`;
    const choices =
      this.review.decisions.length === 0
        ? []
        : [
            row('Own choices', (side) => change(-players[side].cost)),
            row('Their choices', (side) => change(players[otherSide(side)].cost)),
          ];
    return html`<table class="small">
      <thead>
        <tr>
          <th>Share of a win</th>
          ${this.sides.map((side) => html`<th class="clip">${this.seats[side].name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${row('At the start', (side) => percent(players[side].opening))}
        ${row('Luck', (side) => change(players[side].luck))} ${choices}
      </tbody>
      <tfoot>
        ${row('At the end', (side) => percent(side === 0 ? final : 1 - final))}
      </tfoot>
    </table>`;
  }

  private moment(revision: number, mark: TemplateResult, title: string, detail: string): TemplateResult {
    return html`<li>
      <button class="quiet" aria-current=${revision === this.revision} @click=${() => this.emit('seek', revision)}>
        ${mark}<span class="grow wrap"><b>${title}</b> <span>${detail}</span></span>
      </button>
    </li>`;
  }

  private renderError({
    revision,
    side,
    grade,
    chosen,
    best,
    cost,
    position,
    reason = '',
  }: GradedDecision): TemplateResult {
    const figures = `${chosen.label} left ${percent(chosen.chance)}; ${best.label} was better, at ${percent(best.chance)}.`;
    return this.moment(
      revision,
      gradeMark(grade, side === this.review.viewpoint),
      `${capitalize(grade)} by ${this.seats[side].name}: ${shareOfWin(cost)}`,
      `${position ? `${position}. ` : ''}${figures} ${reason}`,
    );
  }

  private renderSwing({ revision, luck, caption }: Swing): TemplateResult {
    const lines = this.replay.log
      .slice(this.replay.logLengths[revision - 1], this.replay.logLengths[revision])
      .filter(({ tone }) => tone !== 'heading' && tone !== 'quiet');
    const title = `The dice ${luck > 0 ? 'gave' : 'cost'} ${this.seats[this.review.viewpoint].name} ${shareOfWin(luck)}`;
    return this.moment(revision, luckMark(luck), title, caption ?? lines.map(({ text }) => text).join(' '));
  }

  private renderGraded(): TemplateResult {
    const { review, sides } = this;
    const [errors, swings] = [errorsOf(review), swingsOf(review)];
    return html` <p class="verdict display wrap">${review.verdicts[sides[0]]}</p>
      <p class="small soft wrap">${review.verdicts[sides[1]]}</p>
      ${this.renderAccounts()}
      ${
        review.decisions.length === 0
          ? ''
          : html`<div class="stack tight">
              <h3 class="eyebrow">Errors</h3>
              ${errors.length === 0 ? html`<p class="small">No choice cost as much as 0.5% of a win.</p>` : ''}
              <ul aria-label="Errors">
                ${errors.map((error) => this.renderError(error))}
              </ul>
            </div>`
      }
      <div class="stack tight" ?hidden=${swings.length === 0}>
        <h3 class="eyebrow">Biggest swings of luck</h3>
        <ul aria-label="Swings of luck">
          ${swings.map((swing) => this.renderSwing(swing))}
        </ul>
      </div>`;
  }

  private renderEstimate(): TemplateResult {
    const { review } = this;
    const chances = review.points.map(({ chance }) => ownChance(review, chance));
    const open = chances.length > 1 ? chances.slice(0, -1) : chances;
    const [low, high] = [Math.min(...open), Math.max(...open)].map((chance) => percent(chance, 0));
    return html`<p class="verdict display wrap">
        ${this.seats[review.viewpoint].name} started at an estimated ${percent(chances[0], 0)}.
      </p>
      <p>${low === high ? 'It stayed there until the end.' : `Before the end it ranged from ${low} to ${high}.`}</p>
      <p class="small soft">
        This game is too large to solve, so its chances are estimates that make no allowance for skill. No decision is
        graded.
      </p>`;
  }

  private renderTable(): TemplateResult {
    const { review } = this;
    return html`<details>
      <summary>Show the chart as a table</summary>
      <table class="small">
        <thead>
          <tr>
            <th>Step</th>
            <th class="clip">${this.seats[review.viewpoint].name}</th>
          </tr>
        </thead>
        <tbody>
          ${review.points.map(
            ({ revision, chance, label }) =>
              html`<tr>
                <th scope="row">${label ?? revision}</th>
                <td>${percent(ownChance(review, chance))}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </details>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${this.review.graded ? this.renderGraded() : this.renderEstimate()}
      ${guard([this.review], () => this.renderTable())}
    </div>`;
  }
}
