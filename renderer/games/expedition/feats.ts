// A feat with what it unlocks, at the end of a run and in the record.
import { css, html, type TemplateResult } from 'lit';
import abilityIcon from '~icons/game-icons/spell-book';
import lockIcon from '~icons/lucide/lock';
import { enemyFigure } from '../../../cast/monsters/expedition.ts';
import type { FeatView } from '../../../engine/expedition/view/earned.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import { icon } from '../../ui/icon.ts';
import { RELIC_ICONS } from './icons/relics.ts';

export const featStyles = css`
  .feats {
    --figure: 2.6em;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
    gap: 0.3em;
    line-height: 1.2;
    text-align: start;
  }
  .feat {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0.5em;
    border: 1px solid var(--gold);
    border-radius: 0.6em;
  }
  .feat.locked {
    border: 1px dashed var(--edge);
  }
  .feat > .icon {
    flex: none;
    margin: 0.2em;
    font-size: 1.85em;
  }
  .feat small {
    display: block;
  }
`;

function pictureOf({ unlocks }: FeatView): TemplateResult {
  if (unlocks.kind === 'enemy') return portraitOf(enemyFigure(unlocks.id));
  return icon(unlocks.kind === 'relic' ? RELIC_ICONS[unlocks.id] : abilityIcon);
}

export function featTile(feat: FeatView, isEarned = true): TemplateResult {
  return html`<li class="feat ${isEarned ? '' : 'locked'}">
    ${isEarned ? pictureOf(feat) : icon(lockIcon)}
    <span><b>${feat.name}</b><small>${feat.text} ${isEarned ? 'Unlocked' : 'Unlocks'} ${feat.reward}.</small></span>
  </li>`;
}
