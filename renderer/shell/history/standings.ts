import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import laurelIcon from '~icons/game-icons/laurels-trophy';
import computerIcon from '~icons/lucide/cpu';
import { personFigure } from '../../../cast/heroes.ts';
import { capitalize, listOf, plural } from '../../../engine/core/words.ts';
import type { GameStandings, PlayerStanding, Standings } from '../../../preload/calls/players.ts';
import { attempt, call } from '../../ui/bridge.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import { askPlayer } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import { Job } from '../../ui/job.ts';
import { coachFilter, withCoach } from '../../ui/match/coach-filter.ts';
import { people, playerLook } from '../../ui/players/people.ts';
import { settings } from '../../ui/settings.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { changes, noteChange } from './changes.ts';
import { gameSection, headToHead, scoreCells, scoreHeadings } from './game-section.ts';
import { sectionStyles } from './section-styles.ts';
import './player-list.ts';

function describeSettings(all: string[]): string {
  return all.length > 1
    ? `${all.length} different settings counted together; Statistics keeps them apart`
    : listOf(all);
}

@customElement('dh-standings')
export class StandingsTab extends View {
  static override styles = [
    sectionStyles,
    css`
      .figures > .ladder {
        flex: 3 1 420px;
      }
      .ladder button {
        --figure: 30px;
        min-height: 26px;
        margin-left: calc(-1 * var(--space-2));
        font-size: inherit;
        text-align: start;
        white-space: normal;
      }
      .ladder tbody > tr > * {
        padding-block: 3px;
      }
      .ladder thead th:first-child {
        width: 36%;
      }
      summary {
        width: fit-content;
        margin-bottom: var(--space-2);
        cursor: pointer;
      }
      .mark th {
        font-weight: 450;
      }
    `,
  ];

  /** By game, whose head-to-head results are shown. */
  @state() private opened: Record<string, string | undefined> = {};

  private readonly standings = new Job<[boolean, number], Standings>(
    this,
    () => [withCoach(), changes.value],
    ([withCoach], ticket) => call('players.standings', { withCoach, ticket }),
  );

  constructor() {
    super();
    settings.watch(this);
    changes.watch(this);
    people.watch(this);
  }

  private async forgetKept(kept: number): Promise<void> {
    const text = `The standings will lose the ${plural(kept, 'result')} kept from deleted matches. This cannot be undone.`;
    if ((await askPlayer('Forget these results?', text, ['Forget them'])) === null) return;
    await attempt('players.forgetKept', null);
    noteChange();
  }

  private renderGame({ game, players, marks, settings }: GameStandings): unknown {
    const opened = players.find(({ name }) => name === this.opened[game]) ?? players[0];
    const playerRow = (player: PlayerStanding): TemplateResult =>
      html`<tr>
        <th scope="row">
          <button
            class="quiet small"
            title="Show head-to-head results"
            aria-pressed=${player === opened}
            @click=${() => (this.opened = { ...this.opened, [game]: player.name })}
          >
            ${portraitOf(personFigure(playerLook(player.name)), 'calm', 'bust')} ${player.name}
          </button>
        </th>
        ${scoreCells(player)}
        <td>${player.streak} <span class="soft small">(best ${player.longestStreak})</span></td>
        <td ?hidden=${!isRated}>${player.rating}${player.rating !== null && player.isProvisional ? '?' : ''}</td>
      </tr>`;
    const markRow = (level: string, rating: number): TemplateResult =>
      html`<tr class="mark soft">
        <th scope="row">${icon(computerIcon)} ${capitalize(level)} computer</th>
        <td colspan="4" class="small">Its rating never changes</td>
        <td>${rating}</td>
      </tr>`;
    const isRated = players.some(({ rating }) => rating !== null);
    return gameSection(
      game,
      describeSettings(settings),
      html`<table class="ladder">
          <thead>
            <tr>
              <th>Player</th>
              ${scoreHeadings}
              <th>Wins in a row</th>
              <th ?hidden=${!isRated}>Rating</th>
            </tr>
          </thead>
          <tbody>
            ${players.map(playerRow)}
            ${marks.toSorted((a, b) => b.rating - a.rating).map(({ level, rating }) => markRow(level, rating))}
          </tbody>
        </table>
        ${headToHead(`${opened.name} against`, opened)}`,
    );
  }

  private renderStandings({ games, kept }: Standings): TemplateResult {
    const nothing = 'Finish a match of any game, and its players appear here with their wins and ratings.';
    if (games.length === 0)
      return html`<div class="card grow">${emptyState(laurelIcon, 'No results yet', nothing)}</div>`;
    return html`${games.map((game) => this.renderGame(game))}
      <p class="small soft">
        Whoever has won most comes first. A rating with a question mark rests on few matches. With more than two
        players, two of them have a result against each other only when one of them wins.
      </p>
      <p class="row small" ?hidden=${kept === 0}>
        This counts ${plural(kept, 'result')} from deleted matches.
        <button class="small" @click=${() => this.forgetKept(kept)}>Forget them…</button>
      </p>`;
  }

  override render(): TemplateResult {
    const { status, latest } = this.standings;
    return html`<div class="stack">
      ${
        latest && status !== 'failed'
          ? this.renderStandings(latest)
          : html`<div class="card grow">${jobState(this.standings, 'Counting the results')}</div>`
      }
      ${coachFilter()}
      <details>
        <summary>Rename or remove a player</summary>
        <dh-player-list></dh-player-list>
      </details>
    </div>`;
  }
}
