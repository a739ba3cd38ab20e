import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import laurelIcon from '~icons/game-icons/laurels-trophy';
import { capitalize, formatNumber } from '../../../engine/core/words.ts';
import type { GameStatistics } from '../../../preload/calls/statistics.ts';
import { cardOfGame } from '../../games/index.ts';
import { call } from '../../ui/bridge.ts';
import { percent, vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { Job } from '../../ui/job.ts';
import { settings } from '../../ui/settings.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { coachFilter, withCoach } from '../../ui/match/coach-filter.ts';
import './cost-chart.ts';

@customElement('dh-statistics')
export class Statistics extends View {
  static override styles = css`
    .games {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
      gap: var(--space-3);
    }
    .games > :has(dh-cost-chart) {
      order: -1;
      grid-column: 1 / -1;
    }
    .figures {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: var(--space-3) var(--space-5);
    }
    .figures > table {
      flex: 1 1 300px;
      width: auto;
    }
    dh-cost-chart {
      flex: 2 1 340px;
    }
    h2 .icon {
      color: var(--accent);
    }
  `;

  private readonly statistics = new Job<boolean, GameStatistics[]>(this, withCoach, (withCoach, ticket) =>
    call('history.statistics', { withCoach, ticket }),
  );

  constructor() {
    super();
    settings.watch(this);
  }

  private renderGame({ game, results, costs }: GameStatistics): unknown {
    const card = cardOfGame(game);
    const rows = results.map(
      ({ opponent, won, drawn, lost }) =>
        html`<tr>
          <th scope="row">${opponent === 'dice' ? 'The dice' : capitalize(opponent)}</th>
          ${[won, drawn, lost].map((count) => html`<td>${formatNumber(count)}</td>`)}
          <td><b>${percent((won + drawn / 2) / (won + drawn + lost), 0)}</b></td>
        </tr>`,
    );
    return (
      card &&
      html`<section class="card stack tinted" aria-labelledby=${game} .style=${vars({ hue: card.hue })}>
        <h2 id=${game}>${icon(card.icon)} ${card.matches[game]}</h2>
        <div class="figures">
          <table>
            <thead>
              <tr>
                <th>Against</th>
                <th>Won</th>
                <th>Drawn</th>
                <th>Lost</th>
                <th>Score</th>
              </tr>
            </thead>
            <tbody>
              ${rows}
            </tbody>
          </table>
          ${costs.length > 0 ? html`<dh-cost-chart .costs=${costs}></dh-cost-chart>` : ''}
        </div>
      </section>`
    );
  }

  override render(): TemplateResult {
    const { value } = this.statistics;
    const nothing = 'Finish a match against the computer, and your results and the cost of your decisions appear here.';
    return html`<div class="stack">
      ${coachFilter()}
      ${
        value?.length
          ? html`<div class="games">${value.map((game) => this.renderGame(game))}</div>
              <p class="small soft">
                Practice matches, matches from files and matches between two people are left out. A duel counts for its
                first fighter.
              </p>`
          : html`<div class="card grow">
              ${value ? emptyState(laurelIcon, 'Nothing to count yet', nothing) : jobState(this.statistics, 'Reviewing your matches')}
            </div>`
      }
    </div>`;
  }
}
