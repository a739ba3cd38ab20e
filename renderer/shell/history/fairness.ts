import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import diceIcon from '~icons/game-icons/rolling-dices';
import type { DieReport, FaceRange } from '../../../engine/core/fairness.ts';
import { plural, formatNumber, percent } from '../../../engine/core/words.ts';
import { call } from '../../ui/bridge.ts';
import { vars } from '../../ui/format.ts';
import { Job } from '../../ui/job.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';

const FIRST_SHOWN = 6;

const faceName = ({ from, to }: FaceRange): string => (from === to ? `${from}` : `${from}–${to}`);

function judgement({ likelihood }: DieReport): [label: string, reason: string] {
  if (likelihood === null) return ['Too early to say', 'The test needs about five rolls for each bar.'];
  const reason = `A fair die looks at least this uneven ${percent(likelihood, likelihood < 0.01 ? 2 : 0)} of the time.`;
  return [
    likelihood >= 0.01 ? 'As chance predicts' : likelihood >= 0.0001 ? 'An unusual run' : 'Not what chance predicts',
    reason,
  ];
}

/** Every die rolled in a match on this computer, against what chance predicts. */
@customElement('dh-fairness')
export class Fairness extends View {
  static override styles = css`
    .dice {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
      align-items: start;
      gap: var(--space-3);
    }
    .card.stack {
      gap: var(--space-2);
    }
    .plot {
      display: flex;
      height: clamp(80px, 16vh, 200px);
      border-bottom: 1px solid var(--edge);
    }
    .face {
      position: relative;
      display: flex;
      flex: 1;
      align-items: end;
      justify-content: center;
    }
    .bar {
      width: 76%;
      height: calc(var(--seen) * 100%);
      border-radius: 3px 3px 0 0;
      background: color-mix(in srgb, var(--accent) 70%, var(--paper));
    }
    .face::after {
      content: '';
      position: absolute;
      inset: auto 0 calc(var(--expected) * 100%);
      border-top: 2px solid var(--ink);
    }
    @media (forced-colors: active) {
      .bar {
        forced-color-adjust: none;
        background: Highlight;
      }
    }
    .faces {
      display: flex;
      justify-content: space-around;
      margin-top: -6px;
    }
    .faces.ends {
      justify-content: space-between;
    }
  `;

  @state() private shown = FIRST_SHOWN;
  private readonly reports = new Job<null, DieReport[]>(
    this,
    () => null,
    (_input, ticket) => call('history.dice', { ticket }),
  );

  private renderDie(report: DieReport): TemplateResult {
    const { sides, rolls, mean, expectedMean, faces } = report;
    const top = Math.max(...faces.flatMap(({ seen, expected }) => [seen, expected]));
    const [label, reason] = judgement(report);
    const isFew = sides <= 12;
    return html`<section class="card stack" aria-label="d${sides}">
      <div class="row">
        <h2>d${sides}</h2>
        <span class="grow soft small">${plural(rolls, 'roll')}</span><span class="chip">${label}</span>
      </div>
      <div class="plot" aria-hidden="true">
        ${faces.map(
          (face) =>
            html`<div
              class="face"
              title="${faceName(face)}: ${formatNumber(face.seen)}"
              .style=${vars({ seen: face.seen / top, expected: face.expected / top })}
            >
              <div class="bar"></div>
            </div>`,
        )}
      </div>
      <div class="faces small soft ${isFew ? '' : 'ends'}" aria-hidden="true">
        ${(isFew ? faces.map(faceName) : [1, sides]).map((name) => html`<span>${name}</span>`)}
      </div>
      <p class="small">The mean roll is <b>${mean.toFixed(2)}</b>, against ${expectedMean} expected. ${reason}</p>
      <details>
        <summary>Show as a table</summary>
        <table class="small">
          <thead>
            <tr>
              <th>Face</th>
              <th>Rolled</th>
              <th>Expected</th>
            </tr>
          </thead>
          <tbody>
            ${faces.map(
              (face) =>
                html`<tr>
                  <td>${faceName(face)}</td>
                  <td>${formatNumber(face.seen)}</td>
                  <td>${face.expected.toFixed(1)}</td>
                </tr>`,
            )}
          </tbody>
        </table>
      </details>
    </section>`;
  }

  override render(): TemplateResult {
    const { value } = this.reports;
    if (!value) return html`<div class="card">${jobState(this.reports, 'Counting the rolls')}</div>`;
    if (value.length === 0)
      return html`<div class="card">
        ${emptyState(diceIcon, 'No dice rolled yet', 'Play Pig, a duel or a party battle, and every roll is counted here.')}
      </div>`;
    return html`<div class="stack">
      <p class="soft">
        Every die rolled in your matches, the computer's included. The bars are what came up and the line is what chance
        predicts. Even among fair dice, about one in a hundred has an unusual run.
      </p>
      <div class="dice">${value.slice(0, this.shown).map((report) => this.renderDie(report))}</div>
      ${
        value.length > this.shown
          ? html`<div class="row centre">
              <button @click=${() => (this.shown += 4 * FIRST_SHOWN)}>
                Show ${plural(value.length - this.shown, 'rarer die', 'rarer dice')}
              </button>
            </div>`
          : ''
      }
    </div>`;
  }
}
