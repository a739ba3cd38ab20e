import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { vars } from '../../ui/format.ts';
import { View } from '../../ui/view.ts';
import { drawingStyles, portrait } from '../league/drawings.ts';
import { HAS_ART } from './generated/has-art.ts';
import fire from './scene/art/motes/fire.svg';
import water from './scene/art/motes/water.svg';
import { backdropImage } from './scene/backdrops.ts';
import './scene/sprite.ts';

/** Two trainers, under their Pokémon or, in a build without the art, under their moves. */
@customElement('dh-pokemon-picture')
export class PokemonPicture extends View {
  static override styles = [
    drawingStyles,
    css`
      .scene {
        position: relative;
        height: 100%;
        overflow: hidden;
        background: var(--backdrop) center / cover;
        container-type: size;
      }
      .scene > * {
        --unit: min(1cqw, 1.05cqh);
        --portrait: calc(52 * var(--unit));
        --size: calc(46 * var(--unit));
        position: absolute;
        left: 26%;
        translate: -50%;
      }
      .scene > :nth-child(even) {
        left: 74%;
      }
      .portrait {
        bottom: 0;
        border: 0;
        border-radius: 0;
        background: none;
      }
      .scene > img,
      dh-sprite {
        bottom: calc(50 * var(--unit));
        width: var(--size);
      }
      .scene > img:nth-child(even) {
        scale: -1 1;
      }
    `,
  ];

  override render(): TemplateResult {
    const rivals = HAS_ART
      ? html`<dh-sprite grounded flipped .number=${6}></dh-sprite><dh-sprite grounded .number=${9}></dh-sprite>`
      : html`<img alt="" src=${fire} /><img alt="" src=${water} />`;
    return html`<div class="scene" aria-hidden="true" .style=${vars({ backdrop: backdropImage('shore') })}>
      ${rivals}${portrait('walker')}${portrait('rival')}
    </div>`;
  }
}

export const pokemonPicture = (): TemplateResult => html`<dh-pokemon-picture></dh-pokemon-picture>`;
