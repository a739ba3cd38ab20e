import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import lessIcon from '~icons/lucide/minus';
import moreIcon from '~icons/lucide/plus';
import { plural } from '../../../../engine/core/words.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { Stat } from '../../../../engine/party/tables.ts';
import { iconButton } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { shortStat } from './stat-block.ts';

export type Points = Record<Stat, number>;

export function evenPoints({ stats, pointBuy }: Catalog): Points {
  return Object.fromEntries(stats.map((stat) => [stat, pointBuy.points / stats.length])) as Points;
}

/** Shares points out among the stats. It fires `spend` with each new share. */
@customElement('dh-point-buy')
export class PointBuy extends View {
  static override styles = css`
    ul {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0 var(--space-3);
    }
    li.row {
      gap: 0;
    }
    li b {
      width: 2ch;
      text-align: center;
    }
  `;

  @property({ attribute: false }) points!: Points;
  @property({ attribute: false }) rules!: Catalog['pointBuy'];
  @property({ type: Number }) unspent = 0;

  private renderStat(stat: Stat): TemplateResult {
    const { points, rules, unspent } = this;
    const add = (step: number) => () => this.emit('spend', { ...points, [stat]: points[stat] + step });
    return html`<li class="row tight" data-repeats>
      <span class="eyebrow grow">${shortStat(stat)}</span>
      ${iconButton(lessIcon, `Less ${stat}`, add(-1), points[stat] <= rules.min)}
      <b class="number">${points[stat]}</b>
      ${iconButton(moreIcon, `More ${stat}`, add(1), points[stat] >= rules.max || unspent <= 0)}
    </li>`;
  }

  override render(): TemplateResult {
    const { rules, unspent } = this;
    const balance = `${plural(Math.abs(unspent), 'point')} ${unspent > 0 ? 'left to spend' : 'too many'}.`;
    return html`<ul aria-label="Points before race and class">
        ${(Object.keys(this.points) as Stat[]).map((stat) => this.renderStat(stat))}
      </ul>
      <p class="small centre ${unspent === 0 ? 'soft' : 'bad'}" role="status">
        ${unspent === 0 ? `All ${rules.points} spent. Lower one to raise another.` : balance}
      </p>`;
  }
}
