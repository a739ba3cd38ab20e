import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { otherSide, SIDES, type Pair, type Side } from '../../../../engine/core/sides.ts';
import { percent } from '../../../../engine/core/words.ts';
import type { Blow } from '../../../../engine/pokemon/teams/compact/blows.ts';
import type { Inspected } from '../../../../engine/pokemon/teams/lab/model.ts';
import type { Trainer } from '../../../../engine/pokemon/teams/model.ts';
import { View } from '../../../ui/view.ts';
import { condition, markStyles, token } from '../teams/battle/marks.ts';

/** What any Pokémon of one side and any of the other do to each other. */
@customElement('dh-lab-damage')
export class Damage extends View {
  static override styles = [
    markStyles,
    css`
      .team {
        --size: 36px;
        gap: var(--space-1);
      }
      .team > b {
        width: 2.6em;
      }
      .team button {
        padding: 2px 4px;
      }
      th,
      td {
        padding: 3px 4px;
        font-size: var(--text-s);
      }
      td,
      thead th + th {
        text-align: end;
      }
      tbody th {
        font-weight: 450;
      }
      caption {
        font-weight: 700;
        text-align: start;
      }
    `,
  ];

  @property({ attribute: false }) trainers!: Pair<Trainer>;
  @property({ attribute: false }) blows!: Inspected['blows'];
  @state() private places: number[] = [];

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('trainers')) return;
    this.places = this.trainers.map(({ team, active }) =>
      team[active].hp > 0 ? active : team.findIndex(({ hp }) => hp > 0),
    );
  }

  private renderTeam(side: Side): TemplateResult {
    const { name, team } = this.trainers[side];
    return html`<div class="team row" role="group" aria-label="Pokémon of ${name}">
      <b>${name}</b>
      ${team.map(
        (fighter, place) =>
          html`<button
            aria-label=${condition(fighter)}
            title=${condition(fighter)}
            aria-pressed=${place === this.places[side]}
            ?disabled=${fighter.hp === 0}
            @click=${() => (this.places = this.places.with(side, place))}
          >
            ${token(fighter)}
          </button>`,
      )}
    </div>`;
  }

  private renderBlow({ move, plain, critical, criticalChance, knockOuts }: Blow, maxHp: number): TemplateResult {
    const range = (damages: number[]): TemplateResult => {
      const shares = new Set(damages.map((damage) => Math.round((100 * damage) / maxHp)));
      return html`<span title="${[...new Set(damages)].join(' to ')} HP">${[...shares].join('–')}%</span>`;
    };
    const hasCritical = criticalChance > 0 && critical[1] > 0;
    return html`<tr>
      <th scope="row">${move}</th>
      <td>${plain[1] > 0 ? range(plain) : 'No effect'}</td>
      <td>${hasCritical ? html`${range(critical)} <span class="soft">(${percent(criticalChance, 0)})</span>` : ''}</td>
      ${knockOuts.map((chance) => html`<td class=${chance > 0 ? '' : 'soft'}>${percent(chance, 0)}</td>`)}
    </tr>`;
  }

  private renderTable(side: Side): TemplateResult {
    const from = this.places[side];
    const to = this.places[otherSide(side)];
    const user = this.trainers[side].team[from];
    const target = this.trainers[otherSide(side)].team[to];
    const blows = this.blows[side][from][to];
    if (blows.length === 0) return html`<p><b>${user.name} has no attack whose damage can be foreseen.</b></p>`;
    return html`<table>
      <caption>
        ${user.name} against ${target.name} (${target.hp} of ${target.maxHp} HP)
      </caption>
      <thead>
        <tr>
          ${['Move', 'Damage', 'Critical (chance)', 'KO in 1', 'in 2', 'in 3'].map((name) => html`<th>${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${blows.map((blow) => this.renderBlow(blow, target.maxHp))}
      </tbody>
    </table>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      <div class="stack tight">${SIDES.map((side) => this.renderTeam(side))}</div>
      ${SIDES.map((side) => this.renderTable(side))}
      <p class="small soft">
        Damage is a share of full health. KO is the chance to knock out from present health in so many hits that land,
        counting critical hits.
      </p>
    </div>`;
  }
}
