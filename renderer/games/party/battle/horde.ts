import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { plural, formatNumber } from '../../../../engine/core/words.ts';
import type { BattleView, FoeGroup } from '../../../../engine/party/battle/view.ts';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { monsterPortrait } from '../figures.ts';

/** How much of a line too long to draw is still standing, by kind. */
@customElement('dh-horde')
export class Horde extends View {
  static override styles = [
    css`
      li {
        flex: 1 1 170px;
        max-width: 480px;
        padding: 6px var(--space-3);
        --figure: 36px;
      }
      .ranks {
        height: 8px;
        mask: repeating-linear-gradient(90deg, #000 0 4px, transparent 4px 6px);
        background: linear-gradient(90deg, var(--gold) calc(var(--standing) * 100%), rgb(255 255 255 / 0.2) 0);
      }
      @media (forced-colors: active) {
        .ranks {
          forced-color-adjust: none;
          --gold: CanvasText;
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: BattleView;

  override render(): TemplateResult {
    const { groups, foeHp } = this.view;
    const hpOf = ({ first, count }: FoeGroup): number[] => foeHp.slice(first, first + count);
    return html`<ul class="row centre" aria-label="The whole line">
      ${[...Map.groupBy(groups, ({ kind }) => kind)].map(([, ofKind]) => {
        const [{ monster }] = ofKind;
        const all = ofKind.flatMap(hpOf);
        const standing = all.filter((hp) => hp > 0).length;
        return html`<li class="well row tight">
          ${monsterPortrait(monster, standing === 0)}
          <div class="grow">
            <p class="small">
              <b class="number">${formatNumber(standing)}</b> of
              ${plural(all.length, monster.name, monster.plural ?? `× ${monster.name}`)}<span class="unseen">
                standing</span
              >
            </p>
            <div class="ranks" .style=${vars({ standing: standing / all.length })}></div>
          </div>
        </li>`;
      })}
    </ul>`;
  }
}
