import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { lonePerson } from '../../../engine/core/seats.ts';
import type { Side } from '../../../engine/core/sides.ts';
import { capitalize, shareOfWin, percent } from '../../../engine/core/words.ts';
import type { Replay } from '../../../preload/calls/history.ts';
import type { Reviewed } from '../../ui/match/table.ts';
import { showsFigures } from '../../ui/review/figures.ts';
import { accountsTable, chartTable, momentList, sidesOf, type Moment } from '../../ui/review/findings.ts';
import { findingsStyles } from '../../ui/review/styles.ts';
import { settings } from '../../ui/settings.ts';
import { View } from '../../ui/view.ts';
import { gradeMark, luckMark, markStyles } from '../../ui/review/marks.ts';
import { errorsOf, ownChance, swingsOf, type GradedDecision, type Swing } from '../../ui/review/moments.ts';

/** A chance of winning from which a side is clearly ahead. */
const CLEAR = 0.6;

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

  constructor() {
    super();
    settings.watch(this);
  }

  private at(revision: number): Pick<Moment, 'isCurrent' | 'open'> {
    return { isCurrent: revision === this.shown.revision, open: () => this.shown.seek(revision) };
  }

  private nameOf(side: Side, you: string): string {
    const { seats } = this.shown;
    return lonePerson(seats) === side ? you : seats[side].name;
  }

  private errorMoment(error: GradedDecision, isRepeat: boolean): Moment {
    const { revision, side, grade, chosen, best, cost, position, reason = '' } = error;
    const { did = `chose ${chosen.label}`, instead = `try ${best.label}` } = error;
    const { exact, viewpoint } = this.shown.review;
    const figures = `${capitalize(grade)}: it cost ${exact ? '' : 'about '}${shareOfWin(cost)}. The chance of winning was ${percent(best.chance)} after ${best.label}, and ${percent(chosen.chance)} after ${chosen.label}.`;
    const why = isRepeat ? '' : `${position ? `${position}. ` : ''}${reason}`;
    return {
      ...this.at(revision),
      mark: gradeMark(grade, side === viewpoint),
      title: `${this.nameOf(side, 'You')} ${did}; ${instead}.`,
      text: `${why} ${showsFigures() ? figures : ''}`,
    };
  }

  private swingMoment({ revision, luck, caption }: Swing): Moment {
    const lines = this.replay.log
      .slice(this.replay.logLengths[revision - 1], this.replay.logLengths[revision])
      .filter(({ tone }) => tone !== 'heading' && tone !== 'quiet');
    const figure = showsFigures() ? `: ${shareOfWin(luck)}` : '';
    return {
      ...this.at(revision),
      mark: luckMark(luck),
      title: `${luck > 0 ? 'Lucky' : 'Unlucky'} for ${this.nameOf(this.shown.review.viewpoint, 'you')}${figure}`,
      text: caption ?? lines.map(({ text }) => text).join(' '),
    };
  }

  private errorsBy(side: Side): Moment[] {
    const errors = errorsOf(this.shown.review).filter((error) => error.side === side);
    // The same error again at once has the same reason, so only its figure is news.
    const repeats = ({ revision, habit }: GradedDecision, before?: GradedDecision): boolean =>
      habit !== undefined && before?.habit === habit && before.revision === revision - 1;
    return errors.flatMap((error, index) => {
      const isRepeat = repeats(error, errors[index - 1]);
      return isRepeat && !showsFigures() ? [] : this.errorMoment(error, isRepeat);
    });
  }

  private renderGraded(): TemplateResult {
    const { review, seats } = this.shown;
    const [own, other] = sidesOf(review);
    const chooses = (side: Side): boolean => review.decisions.some((decision) => decision.side === side);
    const swings = swingsOf(review).map((swing) => this.swingMoment(swing));
    const theirErrors = this.errorsBy(other);
    return html`<p class="verdict display wrap">${review.verdicts[own]}</p>
      ${review.exact ? '' : html`<p class="small soft">This is an estimate: a game like this is too big to work out exactly.</p>`}
      <dh-figures>${review.decisions.length > 0 ? accountsTable(this.shown) : ''} ${chartTable(this.shown)}</dh-figures>
      ${chooses(own) ? momentList('To try next time', this.errorsBy(own), 'Nothing: no choice needs changing.') : ''}
      ${momentList('Big moments of luck', swings, 'No roll made much difference.')}
      ${theirErrors.length > 0 ? momentList(`What ${seats[other].name} could try`, theirErrors, '') : ''}`;
  }

  private renderEstimate(): TemplateResult {
    const { review } = this.shown;
    const chances = review.points.map(({ chance }) => ownChance(review, chance));
    const open = chances.length > 1 ? chances.slice(0, -1) : chances;
    const low = Math.min(...open);
    const high = Math.max(...open);
    const start = chances[0] >= CLEAR ? 'ahead' : chances[0] <= 1 - CLEAR ? 'behind' : 'about even';
    const course =
      low < 1 - CLEAR && high > CLEAR ? 'The lead changed hands.' : 'The lead never clearly changed hands.';
    return html`<p class="verdict display wrap">${this.nameOf(review.viewpoint, 'You')} started ${start}. ${course}</p>
      <p class="small soft">
        This game is too large to solve, so its chances are estimates that make no allowance for skill. No decision is
        graded.
      </p>
      <dh-figures>
        <p class="small">
          The estimated chance of winning was ${percent(chances[0], 0)} at the start, and between ${percent(low, 0)} and
          ${percent(high, 0)} until the end.
        </p>
        ${chartTable(this.shown)}
      </dh-figures>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack">${this.shown.review.graded ? this.renderGraded() : this.renderEstimate()}</div>`;
  }
}
