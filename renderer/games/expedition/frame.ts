// What every scene of a run has around it: the region, the relics and the pack.
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Supply } from '../../../engine/expedition/content/numbers.ts';
import type { ExpeditionView } from '../../../engine/expedition/view/view.ts';
import { icon } from '../../ui/icon.ts';
import { heroStyles } from './hero-styles.ts';
import { RELIC_ICONS } from './icons/relics.ts';
import { SUPPLY_ICONS } from './icons/supplies.ts';
import { scenery, sceneryStyles } from './scenery.ts';
import { tipStyles } from './tips.ts';

const styles = css`
  /* All sizes within are in em, so that the whole table grows with the window. */
  :host {
    container-type: size;
  }
  .scene {
    padding-bottom: 0.5em;
    font-size: clamp(12px, min(2cqw, 2.35cqh), 24px);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.25em 0.9em;
    border-radius: 17px 17px 0 0;
    background: rgb(0 0 0 / 0.7);
  }
  header h2 {
    flex: none;
    font-size: 1.1em;
  }
  header ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45em;
    white-space: nowrap;
  }
  header .relics {
    flex: 1;
    justify-content: end;
    gap: 0 0.15em;
    color: var(--gold);
    font-size: 1.25em;
    line-height: 1.1;
  }
  .advised {
    position: absolute;
    top: -0.5em;
    right: -0.4em;
    z-index: 4;
    min-width: 1.5em;
    padding-inline: 0.3em;
    border: 2px solid #fff;
    border-radius: 1em;
    background: #1f5fbf;
    color: #fff;
    font: 800 max(11px, 0.8em) / 1.3 var(--font-body);
    text-align: center;
    pointer-events: none;
  }
  /* A short table, at a high zoom or above a review's chart. */
  @container (height < 440px) {
    .scene {
      font-size: 10.5px;
    }
    .scene .skill {
      min-height: 1.75em;
    }
    .hero div.skill,
    .known {
      display: none;
    }
  }
`;
export const frameStyles = [sceneryStyles, tipStyles, heroStyles, styles];

const SUPPLIES: Record<Supply, string> = {
  gold: 'Gold, for traders.',
  potions: 'Potions. One can be drunk in each round of a fight, without a die or a turn.',
  rope: 'A rope takes the party to any stop of the next row, or opens a choice at an event.',
  torches: 'A torch finds three other spoils after a fight, or opens a choice at an event.',
  water: 'Water brews a potion at a camp, or opens a choice at an event.',
  rations: 'Rations make a feast at a camp, or open a choice at an event.',
};

function packList(pack: Partial<ExpeditionView['pack']>): TemplateResult {
  return html`<ul class="pack number" aria-label="Pack">
    ${(Object.keys(SUPPLIES) as Supply[])
      .filter((supply) => supply in pack)
      .map(
        (supply) =>
          html`<li tabindex="0" data-tip=${SUPPLIES[supply]}>
            ${icon(SUPPLY_ICONS[supply])} <span class="unseen">${supply}: </span>${pack[supply]}
          </li>`,
      )}
  </ul>`;
}

export function frame(view: ExpeditionView, heading: unknown, content: unknown): TemplateResult {
  const { region, relics, pack, scene } = view;
  return html`<div class="scene" data-region=${region}>
    ${guard([region], () => scenery(region))}
    <header>
      <h2>${heading}</h2>
      <ul class="relics" aria-label="Relics">
        ${relics.map(({ id, name, text, price }) => html`<li tabindex="0" aria-label=${name} data-tip="${name}. ${text} ${price}">${icon(RELIC_ICONS[id])}</li>`)}
      </ul>
      ${packList(scene.type === 'fight' ? { gold: pack.gold } : pack)}
    </header>
    ${content}
  </div>`;
}
