import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { sameName } from '../../../../engine/core/seats.ts';
import { percent, plural, shareOfWin } from '../../../../engine/core/words.ts';
import type { ErrorKind } from '../../../../engine/pokemon/teams/review/model.ts';
import type { ReplayPlay, ReplayPlayer } from '../../../../preload/games/replays.ts';
import '../../../shell/history/cost-chart.ts';
import { sectionStyles } from '../../../shell/history/section-styles.ts';
import { call } from '../../../ui/bridge.ts';
import { selectField } from '../../../ui/fields.ts';
import type { SectionFrame } from '../../../ui/game-card.ts';
import { Job } from '../../../ui/job.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';

const MOST_NAMES = 200;
/** Less luck than this in a battle, on average, is called even. */
const EVEN_LUCK = 0.03;

const ERROR_WORDS: Record<ErrorKind, string> = {
  stayed: 'Stayed in when a switch was better',
  switched: 'Switched when a move was better',
  'switch-target': 'Switched to the wrong Pokémon',
  replacement: 'Sent in the wrong Pokémon after a knockout',
  attack: 'Used the wrong attack',
  'no-attack': 'Held back when an attack was better',
  'no-healing': 'Did not heal in time',
  'no-support': 'Passed over sleep, paralysis or a boost',
  explosion: 'Exploded at the wrong time',
};

function luckInWords(plays: ReplayPlay[]): string {
  const luck = plays.reduce((total, play) => total + play.luck, 0) / plays.length;
  if (Math.abs(luck) < EVEN_LUCK) return 'Luck has been about even.';
  return `Luck has been ${luck > 0 ? 'good: it gave' : 'bad: it cost'} ${shareOfWin(luck)} in a battle, on average.`;
}

function errorsTable(plays: ReplayPlay[]): TemplateResult {
  const errors = plays.flatMap((play) => play.errors);
  const rows = [...new Set(errors)]
    .map((kind) => ({ kind, count: errors.filter((error) => error === kind).length }))
    .sort((a, b) => b.count - a.count);
  if (rows.length === 0) return html`<p>No choice was clearly wrong.</p>`;
  return html`<table>
    <thead>
      <tr>
        <th>Commonest errors</th>
        <th>Times</th>
        <th>Share</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ kind, count }) =>
          html`<tr>
            <th scope="row">${ERROR_WORDS[kind]}</th>
            <td>${count}</td>
            <td>${percent(count / errors.length, 0)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** One Showdown name's play over many replays. It shows nothing while there are none. */
@customElement('dh-replay-statistics')
export class ReplayStatistics extends View {
  static override styles = [
    sectionStyles,
    css`
      :host {
        display: contents;
      }
      .figures > .whose {
        flex-basis: 100%;
        align-items: end;
      }
      .whose .field {
        width: 220px;
      }
    `,
  ];

  /** The player that Statistics is showing, whose name is picked if the replays have it. */
  @property() player = '';
  @property({ attribute: false }) frame!: SectionFrame;
  @state() private picked = '';
  @state() private reviewing?: string;

  private readonly reviews = new Job<string, null>(
    this,
    () => this.reviewing,
    (name, ticket) => call('replays.reviewAll', { name, ticket }),
  );
  /** Asked again as the reviews come in. */
  private readonly players = new Job<unknown, ReplayPlayer[]>(
    this,
    () => [this.reviews.status, Math.floor(this.reviews.share * 50)],
    (_, ticket) => call('replays.players', { ticket }),
  );

  private renderReviewing({ name, replays, plays }: ReplayPlayer): unknown {
    const left = replays - plays.length;
    if (left === 0) return '';
    if (this.reviewing === name)
      return html`<div class="grow">${jobStatus(this.reviews, 'Reviewing the replays')}</div>`;
    return html`<button @click=${() => (this.reviewing = name)}>Review ${plural(left, 'more replay')}</button>
      <span class="small soft">Each takes about half a minute, while this screen is open.</span>`;
  }

  private renderPlays(plays: ReplayPlay[]): TemplateResult {
    const costs = plays
      .filter(({ turns }) => turns > 0)
      .map(({ id, playedAt, cost, turns }) => ({ id, playedAt, cost: cost / turns, coached: false }));
    const won = plays.filter(({ score }) => score === 1).length;
    return html`<div class="stack">
        <p><b>Won ${won} of ${plural(plays.length, 'reviewed replay')}. ${luckInWords(plays)}</b></p>
        ${errorsTable(plays)}
      </div>
      ${costs.length > 0 ? html`<dh-cost-chart byTurn .costs=${costs}></dh-cost-chart>` : ''}`;
  }

  override render(): unknown {
    const players = this.players.latest ?? [];
    const shown = players.find(({ name }) => sameName(name, this.picked || this.player)) ?? players.at(0);
    if (!shown) return '';
    const options = players
      .filter((one, index) => index < MOST_NAMES || one === shown)
      .map(({ name, replays }) => ({ value: name, content: `${name} (${replays})` }));
    const change = (name: string): unknown => (this.picked = name);
    return this.frame(
      'showdown',
      plural(shown.replays, 'replay'),
      html`<div class="whose row">
          ${selectField({ label: 'Name on Showdown', value: shown.name, options, change })}
          ${this.renderReviewing(shown)}
        </div>
        ${shown.plays.length > 0 ? this.renderPlays(shown.plays) : ''}`,
    );
  }
}

export const replayStatistics = (player: string, frame: SectionFrame): TemplateResult =>
  html`<dh-replay-statistics .player=${player} .frame=${frame}></dh-replay-statistics>`;
