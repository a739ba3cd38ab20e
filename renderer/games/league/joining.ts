import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { OwnCard } from '../../../engine/league/types.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { playSound } from '../../ui/sound.ts';
import { View } from '../../ui/view.ts';
import { backdropImage, homeOf } from '../pokemon/scene/backdrops.ts';
import { typeChips } from '../pokemon/scene/types.ts';
import { arrival, momentStyles } from './moments.ts';
import { evolutionWords, moveList, stepStyles } from './pieces.ts';

/** A Pokémon joins. It fires `close`. */
@customElement('dh-league-joining')
export class Joining extends View {
  static override styles = [
    stepStyles,
    momentStyles,
    css`
      .scenery {
        --size: clamp(90px, 34vh, 380px);
        display: grid;
        flex: 1;
        place-items: center;
        overflow: hidden;
      }
      .card {
        align-self: center;
        width: min(100%, 26rem);
        padding: var(--space-2) var(--space-3);
      }
    `,
  ];

  @property({ attribute: false }) pokemon!: OwnCard;

  override firstUpdated(): void {
    playSound('gain');
  }

  override render(): TemplateResult {
    const { pokemon } = this;
    return html`<h2 class="centre" id="news">${pokemon.name} joins you!</h2>
      <div class="scenery" .style=${vars({ backdrop: backdropImage(homeOf(pokemon.types)) })}>${arrival(pokemon)}</div>
      <div class="card stack tight">
        <div class="row spread">
          ${typeChips(pokemon.types)} <span class="soft small">Level ${pokemon.level}. ${evolutionWords(pokemon)}</span>
        </div>
        ${moveList(pokemon.moves)}
      </div>
      <div class="main-actions row centre">
        <button class="primary gold large" aria-describedby="news" ${takeFocus()} @click=${() => this.emit('close')}>
          Go on
        </button>
      </div>`;
  }
}
