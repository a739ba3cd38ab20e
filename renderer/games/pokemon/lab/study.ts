import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Pair } from '../../../../engine/core/sides.ts';
import { formatNumber, percent } from '../../../../engine/core/words.ts';
import type { LabChoice, Study } from '../../../../engine/pokemon/teams/lab/model.ts';
import type { Trainer } from '../../../../engine/pokemon/teams/model.ts';
import type { Situation } from '../../../../engine/pokemon/teams/situation/model.ts';
import { vars } from '../../../ui/format.ts';
import { gameJob } from '../../../ui/job.ts';
import { jobState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { HAS_ART } from '../generated/has-art.ts';
import '../scene/sprite.ts';
import { pickOutcome } from './outcomes.ts';
import { LAB_NAMES } from './names.ts';

/** A smaller share would show as 0%. */
const LEAST_SHARE = 0.005;
/** A cell this far from the position's chance gets the full tint. */
const FULL_TINT = 0.2;

/** Each choice against each reply, both best mixes, and the likely next turns. It deepens until it is stopped. */
@customElement('dh-lab-study')
export class StudyPanel extends View {
  static override styles = css`
    .stack {
      gap: var(--space-2);
    }
    tbody th {
      padding-right: var(--space-1);
      white-space: nowrap;
    }
    .scroll {
      position: relative;
      overflow-x: auto;
      container-type: inline-size;
    }
    dh-sprite {
      --size: 26px;
      margin-inline: auto;
    }
    @container (max-width: 600px) {
      tbody th {
        max-width: 5.6rem;
        line-height: 1.05;
        white-space: normal;
      }
      .switch {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
    table {
      font-size: 0.75rem;
    }
    th,
    td {
      padding: 1px;
      border: 0;
    }
    thead th {
      padding-inline: 2px;
      font-size: 0.64rem;
      line-height: 1.1;
      text-align: center;
      vertical-align: bottom;
    }
    th {
      font-weight: 450;
    }
    th.mixed {
      color: var(--ink);
      font-weight: 750;
    }
    .share {
      display: inline-block;
      padding: 0 4px;
      border-radius: 99px;
      background: var(--accent);
      color: var(--on-accent);
    }
    thead .share {
      display: block;
      width: fit-content;
      margin: 2px auto 0;
    }
    td button {
      width: 100%;
      min-width: 29px;
      min-height: 26px;
      padding: 0;
      border-color: transparent;
      border-radius: 5px;
      background: color-mix(in oklab, var(--tint) calc(var(--strength) * 34%), var(--sunken));
      box-shadow: none;
      font-size: inherit;
      font-weight: 450;
    }
    td button.mixed {
      border-color: var(--ink);
      font-weight: 800;
    }
    @container (min-width: 760px) {
      td button {
        min-height: 40px;
        font-size: 0.95rem;
      }
      thead th,
      tbody th {
        font-size: 0.85rem;
      }
    }
    ol li + li {
      margin-top: 2px;
    }
  `;

  @property({ attribute: false }) situation!: Situation;
  @property({ attribute: false }) trainers!: Pair<Trainer>;
  /** What had been found when the search was stopped. */
  @state() private stopped?: Study;

  private readonly search = gameJob(
    this,
    ['teams', 'study'],
    () => (this.stopped ? undefined : { situation: this.situation }),
    'background',
  );

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('situation')) this.stopped = undefined;
  }

  /** Nine columns fit a small window only if a switch is shown by its Pokémon's picture. */
  private renderColumnName({ label, action }: LabChoice): TemplateResult | string {
    const next = action?.type === 'switch' && this.trainers[1].team.at(action.to);
    if (!next || !HAS_ART) return label;
    return html`<dh-sprite aria-hidden="true" title=${label} .number=${next.number} .types=${next.types}></dh-sprite>
      <span class="switch">${label}</span>`;
  }

  private renderHeading(choice: LabChoice, scope: 'row' | 'col'): TemplateResult {
    const { label, share, action } = choice;
    const isMixed = share >= LEAST_SHARE && action !== null;
    return html`<th scope=${scope} class=${isMixed ? 'mixed' : ''}>
      ${scope === 'col' ? this.renderColumnName(choice) : label}
      ${isMixed ? html`<span class="share"><span class="unseen">mix: </span>${percent(share, 0)}</span>` : ''}
    </th>`;
  }

  private renderCell(pair: Pair<LabChoice>, chance: number, { chance: even }: Study): TemplateResult {
    const tint = chance > even ? '#d9483b' : '#3b7bd9';
    return html`<td>
      <button
        class="number ${pair.every(({ share }) => share >= LEAST_SHARE) ? 'mixed' : ''}"
        aria-label="${pair[0].label} against ${pair[1].label}: ${percent(chance, 0)}"
        .style=${vars({ tint, strength: Math.min(1, Math.abs(chance - even) / FULL_TINT) })}
        @click=${() => pickOutcome(this.situation, pair)}
      >
        ${percent(chance, 0)}
      </button>
    </td>`;
  }

  private renderTable(study: Study): TemplateResult {
    const [rows, columns] = study.choices;
    return html`<div class="scroll">
      <table aria-label="Red's chance after each pair of choices">
        <thead>
          <tr>
            <th scope="col">Red ↓ Blue →</th>
            ${columns.map((choice) => this.renderHeading(choice, 'col'))}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row, r) =>
              html`<tr>
                ${this.renderHeading(row, 'row')}
                ${columns.map((column, c) => this.renderCell([row, column], study.table[r][c], study))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }

  override render(): TemplateResult {
    const study = this.stopped ?? this.search.value;
    if (!study) return jobState(this.search, 'Searching');
    const toggle = (): unknown => (this.stopped = this.stopped ? undefined : study);
    return html`<div class="stack">
      <div class="row">
        <h2 class="grow">Red's chance: ${percent(study.chance, 0)}</h2>
        <span class="small soft number">${formatNumber(study.positions)} positions</span>
        <button class="small" @click=${toggle}>${this.stopped ? 'Search again' : 'Stop'}</button>
      </div>
      ${this.renderTable(study)}
      ${study.reasons.map((reason, side) => reason && html`<p class="small"><b>${LAB_NAMES[side]}:</b> ${reason}</p>`)}
      <p class="small soft">
        Each square is Red's chance after those two choices: press it to play them. The figure beside a choice says how
        often to make it.
      </p>
      <h3 class="eyebrow">Likely next turns</h3>
      <ol class="small" aria-label="Likely next turns">
        ${study.line.map(({ turn, text }) => html`<li><b>Turn ${turn}.</b> ${text}</li>`)}
      </ol>
    </div>`;
  }
}
