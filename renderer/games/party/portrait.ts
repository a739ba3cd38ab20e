import { css, html, type TemplateResult } from 'lit';
import barbarian from '~icons/game-icons/barbarian';
import rogue from '~icons/game-icons/cloak-dagger';
import goblin from '~icons/game-icons/goblin-head';
import skeleton from '~icons/game-icons/skeleton';
import dragon from '~icons/game-icons/spiked-dragon-head';
import cleric from '~icons/game-icons/sun-priest';
import fighter from '~icons/game-icons/visored-helm';
import sorcerer from '~icons/game-icons/warlock-hood';
import wizard from '~icons/game-icons/wizard-face';
import type { CharacterClass, EnemyKind } from '../../../engine/party/tables.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';

const LOOKS: Record<CharacterClass | EnemyKind, [svg: string, hue: number]> = {
  barbarian: [barbarian, 40],
  cleric: [cleric, 85],
  wizard: [wizard, 260],
  sorcerer: [sorcerer, 315],
  fighter: [fighter, 215],
  rogue: [rogue, 170],
  goblin: [goblin, 130],
  skeleton: [skeleton, 285],
  dragon: [dragon, 25],
};

/** Sized by --portrait. */
export const portraitStyles = css`
  .portrait {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--portrait, 40px);
    aspect-ratio: 1;
    border-radius: 50%;
    color: #fff6e2;
    font-size: calc(var(--portrait, 40px) * 0.62);
    background: radial-gradient(circle at 35% 25%, oklch(0.58 0.13 var(--tone)), oklch(0.35 0.09 var(--tone)));
    box-shadow:
      inset 0 0 0 2px rgb(255 240 200 / 0.45),
      0 1px 3px rgb(0 0 0 / 0.35);
    transition:
      filter var(--beat),
      opacity var(--beat);
  }
  .portrait.fallen {
    filter: grayscale(1);
    opacity: 0.6;
  }
`;

export function portrait(kind: CharacterClass | EnemyKind, fallen = false): TemplateResult {
  const [svg, tone] = LOOKS[kind];
  return html`<span class="portrait ${fallen ? 'fallen' : ''}" .style=${vars({ tone })}>${icon(svg)}</span>`;
}
