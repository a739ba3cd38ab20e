import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import brokenIcon from '~icons/game-icons/broken-shield';
import trophyIcon from '~icons/game-icons/laurels-trophy';
import scalesIcon from '~icons/game-icons/scales';
import flagIcon from '~icons/lucide/flag';
import { type Outcome } from '../../engine/core/seats.ts';
import { cardOfMatch, loadTable } from '../games/index.ts';
import { attempt, request } from '../ui/bridge.ts';
import { askPlayer } from '../ui/dialog.ts';
import { takeFocus } from '../ui/focus.ts';
import { icon } from '../ui/icon.ts';
import { boardLayout } from '../ui/match/layout.ts';
import { LiveMatch } from '../ui/match/live-match.ts';
import '../ui/match/log.ts';
import { enterMatch } from '../ui/match/options-form.ts';
import type { Stage, Table } from '../ui/match/table.ts';
import { endingOf } from '../ui/match/ending.ts';
import '../ui/players/month-score.ts';
import '../ui/players/player-row.ts';
import { go } from '../ui/route.ts';
import { busyState, failedState } from '../ui/states.ts';
import '../ui/toasts.ts';
import { View } from '../ui/view.ts';

const ENDING_ICONS = { won: trophyIcon, lost: brokenIcon, drawn: scalesIcon };

/** A match being played: the game's own board, and around it what all matches share. */
@customElement('dh-match')
export class MatchScreen extends View {
  static override styles = [
    boardLayout,
    css`
      .result {
        padding: clamp(8px, 1.5vh, 16px) clamp(12px, 1.4vw, 24px);
        border-color: var(--accent);
        animation: arrive var(--beat);
      }
      .result > .icon {
        font-size: clamp(1.4rem, 2.6vw, 2.2rem);
      }
      .result.won {
        border-color: var(--gold);
        background: color-mix(in srgb, var(--gold) 30%, var(--paper));
      }
      .result.lost {
        --soft: #d9d2c6;
        --focus: var(--gold);
        border-color: #57504a;
        background: #37322e;
        color: #f3eadb;
      }
      .result.lost .primary {
        --accent: var(--gold);
        --on-accent: var(--on-gold);
      }
      .words {
        flex: 1 1 90px;
      }
      dh-player-row {
        --player: 26px;
        margin-top: var(--space-1);
      }
      .result h2 {
        font-size: clamp(1rem, 1.7vw, 1.5rem);
      }
    `,
  ];

  @property() matchId = '';
  private live?: LiveMatch;

  private readonly opening = new Task(this, {
    args: () => [this.matchId],
    task: async ([id]) => {
      const match = await request('match.open', { id });
      const table = await loadTable(match.game);
      this.live?.close();
      const host = { requestUpdate: () => this.requestUpdate(), reload: () => void this.opening.run() };
      this.live = new LiveMatch(match, table, host);
      if (!this.isConnected) this.live.close();
      return { live: this.live, table };
    },
  });

  /** The games night, once this match has ended as a part of it. */
  private readonly night = new Task(this, {
    args: () => [this.matchId, Boolean(this.live?.stage.outcome)] as const,
    task: async ([id, hasEnded]) => {
      const night = hasEnded ? await request('night.score', null) : null;
      return night?.matches.includes(id) ? night : null;
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.live?.close();
  }

  private async whoGivesUp({ seats }: Stage, table: Table): Promise<number | null> {
    const all = [...seats.keys()].filter((seat) => !seats[seat].hasLeft);
    const people = all.filter((seat) => seats[seat].player === 'person');
    const able = people.length > 0 ? people : table.giveUpNote === undefined ? all : [0];
    const answers = able.length > 1 ? able.map((seat) => `${seats[seat].name} gives up`) : ['Give up'];
    const text = `${this.live?.match.origin === 'played' ? (table.giveUpNote ?? 'It counts as a loss.') : 'It counts for nothing.'} To go on later instead, just leave: the match is saved.`;
    const answer = await askPlayer('Give up this match?', text, answers);
    return answer === null ? null : able[answer];
  }

  private renderResult({ match }: LiveMatch, table: Table, stage: Stage, outcome: Outcome): TemplateResult {
    const { id, origin } = match;
    const before = origin === 'played' ? table.beforeRematch?.(stage) : null;
    const rematch = (): unknown =>
      enterMatch(async () => (!before || (await before.run()) ? attempt('match.rematch', { id }) : undefined));
    const ending = endingOf(stage.seats, outcome);
    const night = this.night.value;
    const nextOfNight = night?.isWon ? { label: 'See the podium', path: ['podium'] } : { label: 'Next game', path: [] };
    const inSeries = origin === 'played' ? table.onward?.(stage) : undefined;
    const onward = night ? nextOfNight : inSeries;
    // Focus goes to the heading, not to a button, so that one key press too many starts nothing.
    return html`<section class="result card row ${ending}" aria-label="Result">
      ${icon(ENDING_ICONS[ending])}
      <div class="words">
        <h2 class="wrap" tabindex="-1" ${takeFocus()}>${outcome.text}</h2>
        ${night ? html`<dh-player-row .players=${night.scores} .goal=${night.goal}></dh-player-row>` : html`<dh-month-score .matchId=${id}></dh-month-score>`}
      </div>
      <div class="row">
        ${onward && html`<button class="primary" @click=${() => go(...onward.path)}>${onward.label}</button>`}
        <button class=${onward ? '' : 'primary'} ?hidden=${Boolean(table.retired ?? inSeries)} @click=${rematch}>
          ${before?.label ?? 'Rematch'}
        </button>
        <button @click=${() => go('review', id)}>Review</button>
        ${origin === 'played' ? table.afterwards?.(stage) : ''}
        <button ?hidden=${Boolean(onward)} @click=${() => go(...(table.lobby ?? [cardOfMatch(id)?.id ?? '']))}>
          New match
        </button>
      </div>
    </section>`;
  }

  private renderMatch(live: LiveMatch, table: Table): TemplateResult {
    const { stage, match, stalled } = live;
    return html`<div class="layout">
      <div class="main">
        <div class="board" aria-busy=${!stage.settled} data-cause=${stage.cause?.name ?? ''}>
          ${keyed(live, table.board(stage))}
        </div>
        ${stage.outcome ? this.renderResult(live, table, stage, stage.outcome) : ''}
        ${
          stalled
            ? html`<div class="card row" role="alert">
                <p class="grow bad">${stalled}</p>
                <button class="primary" @click=${() => live.resume()}>Try again</button>
              </div>`
            : ''
        }
      </div>
      <div class="side">
        ${table.aside?.(stage)}
        <dh-log .lines=${live.playback.log}></dh-log>
        <dh-toasts beside></dh-toasts>
        ${
          stage.outcome
            ? ''
            : html`<div class="row spread">
                <span class="chip">${match.origin === 'played' ? 'Saved as you play' : 'Not in your statistics'}</span>
                <button class="quiet small" @click=${() => live.giveUp(() => this.whoGivesUp(stage, table))}>
                  ${icon(flagIcon)} Give up
                </button>
              </div>`
        }
      </div>
    </div>`;
  }

  override render(): unknown {
    const home = html`<button class="primary" @click=${() => go()}>Back to the hall</button>`;
    return this.opening.render({
      pending: () => busyState('Setting the table…'),
      error: (error) => failedState('This match could not be opened', error, home),
      complete: ({ live, table }) => this.renderMatch(live, table),
    });
  }
}
