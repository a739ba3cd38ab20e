// A species' stats and moves, as the lobby and the Pokédex both show them.
import { css, html, type TemplateResult } from 'lit';
import type { Species, Stats } from '../../../../engine/pokemon/species.ts';
import { vars } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { typeColour, typeIcon, typeStyles } from '../scene/types.ts';

const STATS: Record<keyof Stats, string> = { hp: 'HP', atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe' };

export const factStyles = [
  typeStyles,
  css`
    .stats {
      display: grid;
      grid-template-columns: repeat(6, 1fr);
      padding: 2px 0;
      border-radius: var(--radius-s);
      background: var(--sunken);
      font-size: 0.86em;
      line-height: 1.2;
      text-align: center;
    }
    .stats .soft {
      display: block;
      font-size: 0.85em;
    }
    .known {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 2px var(--space-1);
      font-size: 0.82em;
    }
    .known > * {
      gap: var(--space-1);
    }
    .known .icon {
      padding: 2px;
      border-radius: 50%;
      background: var(--type);
      color: #21190f;
      font-size: 0.85em;
    }
  `,
];

export function facts({ stats, moves }: Species): TemplateResult {
  const stat = ([key, label]: [string, string]): TemplateResult =>
    html`<div>
      <dt class="soft">${label}</dt>
      <dd class="number"><b>${Math.round(stats[key as keyof Stats])}</b></dd>
    </div>`;
  return html`<dl class="stats">${Object.entries(STATS).map(stat)}</dl>
    <ul class="known" aria-label="Moves">
      ${moves.map(
        ({ name, type, category, power }) =>
          html`<li
            class="row tight"
            title="${type}, ${category}${power ? `, power ${power}` : ''}"
            .style=${vars({ type: typeColour(type) })}
          >
            ${icon(typeIcon(type))}<span class="clip">${name}</span>
          </li>`,
      )}
    </ul>`;
}
