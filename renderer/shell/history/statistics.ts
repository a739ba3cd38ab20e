import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import laurelIcon from '~icons/game-icons/laurels-trophy';
import { plural } from '../../../engine/core/words.ts';
import type { Whose } from '../../../preload/calls/players.ts';
import type { GameStatistics } from '../../../preload/calls/statistics.ts';
import { CARDS } from '../../games/index.ts';
import { call } from '../../ui/bridge.ts';
import { Job } from '../../ui/job.ts';
import { coachFilter, withCoach } from '../../ui/match/coach-filter.ts';
import '../../ui/players/player-chooser.ts';
import { settings } from '../../ui/settings.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import './cost-chart.ts';
import { gameSection, headToHead, played } from './game-section.ts';
import { sectionStyles } from './section-styles.ts';

/** One player's results and costs. Different settings are never mixed. */
@customElement('dh-statistics')
export class Statistics extends View {
  static override styles = [
    sectionStyles,
    css`
      .whose {
        align-items: end;
        gap: var(--space-4);
      }
      .whose label {
        min-height: 36px;
      }
      dh-player-chooser {
        width: 200px;
      }
      .figures > dh-cost-chart {
        flex-grow: 2;
      }
    `,
  ];

  @state() private player = '';

  private readonly statistics = new Job<Whose, GameStatistics[]>(
    this,
    () => (this.player ? { player: this.player, withCoach: withCoach() } : undefined),
    (whose, ticket) => call('history.statistics', { ...whose, ticket }),
  );

  private readonly ownSections = new Task(this, {
    args: () => [],
    task: () => Promise.all(CARDS.flatMap((card) => card.loadStatistics?.() ?? [])),
  });

  constructor() {
    super();
    settings.watch(this);
  }

  private renderGame({ game, settings, record, costs }: GameStatistics): unknown {
    const won = `won ${record.won} of ${plural(played(record), 'match', 'matches')}`;
    return gameSection(
      game,
      settings ? `${settings}: ${won}` : won,
      html`${headToHead('Against', record)}
      ${costs.length > 0 ? html`<dh-cost-chart .costs=${costs}></dh-cost-chart>` : ''}`,
    );
  }

  override render(): TemplateResult {
    const { value } = this.statistics;
    const nothing = 'Finish a match, and your results and the cost of your decisions appear here.';
    return html`<div class="stack">
      <div class="whose row">
        <dh-player-chooser @choose=${({ detail }: CustomEvent<string>) => (this.player = detail)}></dh-player-chooser>
        ${coachFilter()}
      </div>
      ${this.ownSections.value?.map((section) => section(this.player, gameSection))}
      ${
        value?.length
          ? html`${value.map((game) => this.renderGame(game))}
              <p class="small soft">
                Practice matches and matches from files are left out. Where a review takes long, a match's cost appears
                once you have reviewed it.
              </p>`
          : html`<div class="card grow">
              ${value ? emptyState(laurelIcon, 'No matches played here yet', nothing) : jobState(this.statistics, 'Reviewing your matches')}
            </div>`
      }
    </div>`;
  }
}
