import { css, html, type TemplateResult } from 'lit';
import { capitalize, formatNumber } from '../../../../engine/core/words.ts';
import type { Combatant, Derived } from '../../../../engine/party/character.ts';
import { signed } from '../../../ui/format.ts';

export const shortStat = (stat: string): string => stat.slice(0, 3).toUpperCase();

export const describeKind = ({ level, race, class: kind }: Combatant): string => `Level ${level} ${race} ${kind}`;

/** As in "+2 STR CON, +1 WIS". */
export function describeAdjustments(adjustments: Record<string, number>): string {
  const amounts = Map.groupBy(Object.entries(adjustments), ([, amount]) => amount);
  return [...amounts]
    .map(([amount, stats]) => `${signed(amount)}\u00a0${stats.map(([stat]) => shortStat(stat)).join(' ')}`)
    .join(', ');
}

export const statBlockStyles = css`
  .stats {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
  }
  .stats > div {
    padding: 6px 2px;
    border-radius: var(--radius-s);
    background: var(--sunken);
    text-align: center;
  }
  .stats > .derived {
    grid-column: 4;
    grid-row: 1;
    background: var(--accent-soft);
  }
  .stats > .derived + .derived {
    grid-row: 2;
  }
  .stats dd {
    font-size: var(--text-l);
  }
  .stats dd.long {
    font-size: var(--text-s);
    line-height: 1.7;
  }
  .stats abbr {
    text-decoration: none;
  }
`;

export function statBlock({ stats }: Combatant, { attackDie, missChance }: Derived): TemplateResult {
  const cell = (label: unknown, value: string, kind = ''): TemplateResult =>
    html`<div class=${kind}>
      <dt class="eyebrow">${label}</dt>
      <dd class="display ${value.length > 5 ? 'long' : ''}">${value}</dd>
    </div>`;
  return html`<dl class="stats">
    ${Object.entries(stats).map(([stat, value]) => cell(html`<abbr title=${capitalize(stat)}>${shortStat(stat)}</abbr>`, formatNumber(value)))}
    ${cell('Attack', `d${attackDie}`, 'derived')} ${cell('Miss', `${missChance}%`, 'derived')}
  </dl>`;
}
