import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { capitalize, shareOfWin, percent } from '../../../engine/core/words.ts';
import type { Replay } from '../../../preload/calls/history.ts';
import type { Reviewed } from '../../ui/match/table.ts';
import { accountsTable, chartTable, momentList, sidesOf, type Moment } from '../../ui/review/findings.ts';
import { findingsStyles } from '../../ui/review/styles.ts';
import { View } from '../../ui/view.ts';
import { gradeMark, luckMark, markStyles } from '../../ui/review/marks.ts';
import { errorsOf, ownChance, swingsOf, type GradedDecision, type Swing } from '../../ui/review/moments.ts';

/** A review in words and figures, for a game that has no findings of its own. */
@customElement('dh-findings')
export class Findings extends View {
  static override styles = [
    markStyles,
    findingsStyles,
    css`
      li b {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) shown!: Reviewed;
  @property({ attribute: false }) replay!: Replay;

  private at(revision: number): Pick<Moment, 'isCurrent' | 'open'> {
    return { isCurrent: revision === this.shown.revision, open: () => this.shown.seek(revision) };
  }

  private errorMoment({ revision, side, grade, chosen, best, cost, position, reason = '' }: GradedDecision): Moment {
    const { review, seats } = this.shown;
    const figures = `${chosen.label} left ${percent(chosen.chance)}; ${best.label} was better, at ${percent(best.chance)}.`;
    return {
      ...this.at(revision),
      mark: gradeMark(grade, side === review.viewpoint),
      title: `${capitalize(grade)} by ${seats[side].name}: ${shareOfWin(cost)}`,
      text: `${position ? `${position}. ` : ''}${figures} ${reason}`,
    };
  }

  private swingMoment({ revision, luck, caption }: Swing): Moment {
    const { review, seats } = this.shown;
    const lines = this.replay.log
      .slice(this.replay.logLengths[revision - 1], this.replay.logLengths[revision])
      .filter(({ tone }) => tone !== 'heading' && tone !== 'quiet');
    return {
      ...this.at(revision),
      mark: luckMark(luck),
      title: `The dice ${luck > 0 ? 'gave' : 'cost'} ${seats[review.viewpoint].name} ${shareOfWin(luck)}`,
      text: caption ?? lines.map(({ text }) => text).join(' '),
    };
  }

  private renderGraded(): TemplateResult {
    const { review } = this.shown;
    const [own, other] = sidesOf(review).map((side) => review.verdicts[side]);
    const errors = errorsOf(review).map((error) => this.errorMoment(error));
    const swings = swingsOf(review).map((swing) => this.swingMoment(swing));
    return html`<p class="verdict display wrap">${own}</p>
      <p class="small soft wrap">${other}</p>
      ${accountsTable(this.shown)}
      ${review.decisions.length === 0 ? '' : momentList('Errors', errors, 'No choice cost as much as 0.5% of a win.')}
      ${momentList('Biggest swings of luck', swings, 'No roll made much difference.')}`;
  }

  private renderEstimate(): TemplateResult {
    const { review, seats } = this.shown;
    const chances = review.points.map(({ chance }) => ownChance(review, chance));
    const open = chances.length > 1 ? chances.slice(0, -1) : chances;
    const [low, high] = [Math.min(...open), Math.max(...open)].map((chance) => percent(chance, 0));
    return html`<p class="verdict display wrap">
        ${seats[review.viewpoint].name} started with an estimated ${percent(chances[0], 0)} chance of winning.
      </p>
      <p>${low === high ? 'It stayed there until the end.' : `Before the end it ranged from ${low} to ${high}.`}</p>
      <p class="small soft">
        This game is too large to solve, so its chances are estimates that make no allowance for skill. No decision is
        graded.
      </p>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${this.shown.review.graded ? this.renderGraded() : this.renderEstimate()} ${chartTable(this.shown)}
    </div>`;
  }
}
