import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../../../../engine/core/words.ts';
import type { HeroView } from '../../../../engine/party/battle/view.ts';
import type { Stat } from '../../../../engine/party/tables.ts';
import { View } from '../../../ui/view.ts';
import { describeAdjustments } from '../roster/stat-block.ts';

function growth({ start, now }: HeroView): string {
  const stats = (Object.keys(now.stats) as Stat[]).map((stat) => [stat, now.stats[stat] - start.stats[stat]] as const);
  const gains = [['hp', now.maxHp - start.maxHp] as const, ...stats].filter(([, gain]) => gain > 0);
  return describeAdjustments(Object.fromEntries(gains));
}

function potionNote({ potionsUsed, potionsFound }: HeroView): string {
  const parts = [potionsUsed > 0 && `${potionsUsed}\u00a0used`, potionsFound > 0 && `${potionsFound}\u00a0found`];
  return parts.filter(Boolean).join(', ');
}

/** What each character got out of a battle. */
@customElement('dh-gains')
export class Gains extends View {
  static override styles = css`
    :host {
      display: flex;
      min-height: 0;
    }
    .card {
      flex: 1;
      max-width: 920px;
      font-size: clamp(var(--text-s), 2.3cqh, 1.2rem);
      max-height: 100%;
      margin: auto;
      padding: var(--space-1) var(--space-3);
      overflow: auto;
      animation: arrive var(--beat);
    }
    .note {
      font-size: 0.75rem;
    }
    tbody th {
      max-width: 9em;
    }
    th,
    td {
      padding: clamp(1px, 0.4cqh, 8px) clamp(3px, 0.8cqw, 10px);
    }
  `;

  @property({ attribute: false }) heroes: HeroView[] = [];
  @property({ type: Boolean }) atTable = false;

  private get hadPotions(): boolean {
    return this.heroes.some(potionNote);
  }

  private renderRow(hero: HeroView): TemplateResult {
    const { start, now, hits, damage, earned } = hero;
    return html`<tr>
      <th scope="row" class="clip">${now.name}</th>
      <td>${formatNumber(hits)}</td>
      <td>${formatNumber(damage)}</td>
      <td>${earned > 0 ? `+${formatNumber(earned)}` : '0'}</td>
      <td>
        ${now.level > start.level ? html`<span class="chip gold">${start.level} → ${now.level}</span>` : now.level}
      </td>
      <td class="small">${growth(hero) || '–'}</td>
      ${this.hadPotions ? html`<td class="small">${potionNote(hero) || '–'}</td>` : ''}
    </tr>`;
  }

  override render(): TemplateResult {
    return html`<div class="card" tabindex="0" role="group" aria-label="What each character gained">
      <table>
        <thead>
          <tr>
            <th>Character</th>
            <th>Hits</th>
            <th>Damage*</th>
            <th>XP</th>
            <th>Level</th>
            <th>Growth</th>
            ${this.hadPotions ? html`<th>Potions</th>` : ''}
          </tr>
        </thead>
        <tbody>
          ${this.heroes.map((hero) => this.renderRow(hero))}
        </tbody>
      </table>
      <p class="note soft">
        * Health that the enemies lost. What a blow deals beyond that is not counted.
        ${this.atTable ? 'A typed wound counts for whoever had the turn.' : ''}
      </p>
    </div>`;
  }
}
