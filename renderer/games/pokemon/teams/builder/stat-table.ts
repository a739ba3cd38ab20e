import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Catalog } from '../../../../../engine/pokemon/teams/sim/catalog.ts';
import type { Member, Spread } from '../../../../../engine/pokemon/teams/team.ts';
import { query } from '../../../../ui/bridge.ts';
import { vars } from '../../../../ui/format.ts';
import { View } from '../../../../ui/view.ts';

const STATS = { hp: 'HP', atk: 'Attack', def: 'Defense', spa: 'Special', spe: 'Speed' } as const;
const MOST = { DV: 15, EV: 255 };
/** The stat that fills its bar. */
const FULL_BAR = 420;

type Stat = keyof typeof STATS;
type Kind = keyof typeof MOST;

const COLUMNS = Object.keys(STATS) as Stat[];

/** The simulator keeps Special in two halves. */
const withStat = (spread: Spread, stat: Stat, value: number): Spread => ({
  ...spread,
  [stat]: value,
  ...(stat === 'spa' && { spd: value }),
});

/** A Pokémon's stats, over the DVs and EVs that make them. It fires `edit` with the changes. */
@customElement('dh-team-stats')
export class StatTable extends View {
  static override styles = css`
    table {
      table-layout: fixed;
    }
    th,
    td {
      padding: 2px 4px;
      border: 0;
    }
    tr > :first-child {
      width: 104px;
      padding-left: 0;
    }
    td {
      vertical-align: bottom;
    }
    .figure {
      gap: 0 4px;
      line-height: 1.3;
    }
    .bar {
      height: 5px;
      border-radius: 99px;
      background: linear-gradient(90deg, var(--accent) var(--fill), var(--line) 0);
    }
    input {
      width: 100%;
      min-height: 28px;
      padding-right: 2px;
    }
    button {
      font-size: var(--text-s);
    }
  `;

  @property({ attribute: false }) member!: Member;
  @property({ attribute: false }) best!: Catalog['best'];
  @property({ attribute: false }) stats?: Spread | null;
  @state() private open?: boolean;
  /** What is being typed, which may not be a value yet. */
  @state() private typing?: { id: string; value: number };

  private async train(kind: Kind, stat: Stat, value: number): Promise<void> {
    this.typing = { id: kind + stat, value };
    if (!this.isValid(kind, value)) return;
    const { evs, ivs } = { ...this.best, ...this.member };
    if (kind === 'EV') this.emit('edit', { evs: withStat(evs, stat, value) });
    else this.emit('edit', { ivs: await query('teams', 'withDerivedHp', withStat(ivs, stat, 2 * value)) });
  }

  private isValid(kind: Kind, value: number): boolean {
    return Number.isInteger(value) && value >= 0 && value <= MOST[kind];
  }

  private renderField(kind: Kind, stat: Stat): TemplateResult {
    const { evs, ivs } = { ...this.best, ...this.member };
    const kept = kind === 'EV' ? evs[stat] : ivs[stat] >> 1;
    const value = this.typing?.id === kind + stat ? this.typing.value : kept;
    const isDerived = kind === 'DV' && stat === 'hp';
    return html`<td>
      <input
        type="number"
        min="0"
        max=${MOST[kind]}
        aria-label="${STATS[stat]} ${kind}"
        aria-invalid=${!this.isValid(kind, value)}
        title=${isDerived ? 'It follows from the other four DVs.' : `From 0 to ${MOST[kind]}`}
        ?disabled=${isDerived}
        .valueAsNumber=${live(value)}
        @input=${(event: Event) => this.train(kind, stat, (event.target as HTMLInputElement).valueAsNumber)}
        @blur=${() => (this.typing = undefined)}
      />
    </td>`;
  }

  private renderStat(stat: Stat): TemplateResult {
    const value = this.stats?.[stat];
    return html`<td>
      <div class="figure row spread small"><span class="soft">${STATS[stat]}</span> <b>${value ?? '–'}</b></div>
      <div class="bar" .style=${vars({ fill: `${(100 * (value ?? 0)) / FULL_BAR}%` })}></div>
    </td>`;
  }

  override willUpdate(): void {
    this.open ??= Boolean(this.member.evs ?? this.member.ivs);
  }

  override render(): TemplateResult {
    const row = (kind: Kind): TemplateResult =>
      html`<tr>
        <th scope="row" class="small soft">${kind}s, 0 to ${MOST[kind]}</th>
        ${COLUMNS.map((stat) => this.renderField(kind, stat))}
      </tr>`;
    return html`<table aria-label="Stats">
      <tr>
        <td>
          <button class="small" aria-expanded=${Boolean(this.open)} @click=${() => (this.open = !this.open)}>
            DVs and EVs
          </button>
        </td>
        ${COLUMNS.map((stat) => this.renderStat(stat))}
      </tr>
      ${this.open ? [row('DV'), row('EV')] : ''}
    </table>`;
  }
}
