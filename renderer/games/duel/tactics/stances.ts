// How each stance looks, wherever it is shown.
import { css, html, type TemplateResult } from 'lit';
import feintIcon from '~icons/game-icons/domino-mask';
import strikeIcon from '~icons/game-icons/gladius';
import guardIcon from '~icons/game-icons/shield';
import heavyIcon from '~icons/game-icons/thor-hammer';
import type { Stance } from '../../../../engine/duel/tactics/stances.ts';
import { icon } from '../../../ui/icon.ts';

const ICONS: Record<Stance, string> = { strike: strikeIcon, heavy: heavyIcon, guard: guardIcon, feint: feintIcon };

/** In the order of the cards. */
export const STANCES = Object.keys(ICONS) as Stance[];

/** A stance's name as a class sets --stance, a colour that takes white text. */
export const stanceStyles = css`
  .strike {
    --stance: #b8352b;
  }
  .heavy {
    --stance: #6b3fa8;
  }
  .guard {
    --stance: #22639f;
  }
  .feint {
    --stance: #1f7446;
  }
  .emblem {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    background: var(--stance);
    color: #fff;
  }
  .emblem .icon svg {
    width: 1em;
    height: 1em;
  }
`;

export const stanceIcon = (stance: Stance): TemplateResult => icon(ICONS[stance]);

export function emblem(stance: Stance): TemplateResult {
  return html`<span class="emblem ${stance}">${stanceIcon(stance)}</span>`;
}
