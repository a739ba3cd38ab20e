// How each Pokémon type looks. Add `typeStyles` to an element that uses these.
import { css, html, type TemplateResult } from 'lit';
import steel from '~icons/game-icons/cog';
import dragon from '~icons/game-icons/dragon-head';
import flying from '~icons/game-icons/feathered-wing';
import fighting from '~icons/game-icons/fist';
import fire from '~icons/game-icons/flame';
import ghost from '~icons/game-icons/ghost';
import dark from '~icons/game-icons/moon';
import grass from '~icons/game-icons/oak-leaf';
import ground from '~icons/game-icons/peaks';
import poison from '~icons/game-icons/poison-bottle';
import electric from '~icons/game-icons/power-lightning';
import rock from '~icons/game-icons/rock';
import normal from '~icons/game-icons/round-star';
import bug from '~icons/game-icons/scarab-beetle';
import ice from '~icons/game-icons/snowflake-2';
import psychic from '~icons/game-icons/third-eye';
import water from '~icons/game-icons/water-drop';
import { vars } from '../../../ui/format.ts';

/** Every colour is light enough to carry dark text. */
const LOOKS: Record<string, [colour: string, svg: string]> = {
  Normal: ['#cfc9b4', normal],
  Fire: ['#ff9f63', fire],
  Water: ['#82b8ff', water],
  Electric: ['#f9d84a', electric],
  Grass: ['#8fd672', grass],
  Ice: ['#a2e4e6', ice],
  Fighting: ['#ee8c80', fighting],
  Poison: ['#d29ae0', poison],
  Ground: ['#e2bd78', ground],
  Flying: ['#bcc3fa', flying],
  Psychic: ['#ff9bbd', psychic],
  Bug: ['#bfd052', bug],
  Rock: ['#c6b07c', rock],
  Ghost: ['#ad9bd6', ghost],
  Dragon: ['#a39cff', dragon],
  Dark: ['#b3a195', dark],
  Steel: ['#bcc8d2', steel],
};

const lookOf = (type = 'Normal'): [string, string] => (Object.hasOwn(LOOKS, type) ? LOOKS[type] : LOOKS.Normal);

export const typeColour = (type?: string): string => lookOf(type)[0];
export const typeIcon = (type?: string): string => lookOf(type)[1];

export const typeStyles = css`
  .types {
    display: inline-flex;
    gap: 3px;
  }
  .type {
    padding: 0 0.55em;
    border-radius: 99px;
    background: var(--type);
    color: #21190f;
    font: 700 var(--type-size, 0.72rem) / 1.5 var(--font-body);
    white-space: nowrap;
  }
`;

/** Types are capitalized, as in `Fire`. */
export function typeChips(types: readonly string[]): TemplateResult {
  const chip = (type: string): TemplateResult =>
    html`<span class="type" .style=${vars({ type: typeColour(type) })}>${type}</span> `;
  return html`<span class="types">${types.map(chip)}</span>`;
}
