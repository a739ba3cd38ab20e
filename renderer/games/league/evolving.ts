import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { listOf } from '../../../engine/core/words.ts';
import type { Growth } from '../../../engine/league/types.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { playSound } from '../../ui/sound.ts';
import { View } from '../../ui/view.ts';
import { backdropImage, homeOf } from '../pokemon/scene/backdrops.ts';
import { evolution, momentStyles } from './moments.ts';
import { stepStyles } from './pieces.ts';

const MOST_IN_A_ROW = 3;

/** Pokémon evolve, by their level or by a gift. What each becomes is told only once it is seen. It fires `close`. */
@customElement('dh-league-evolving')
export class Evolving extends View {
  static override styles = [
    stepStyles,
    momentStyles,
    css`
      .scenery {
        position: relative;
        flex: 1;
        min-height: calc(var(--rows) * 130px);
        overflow: hidden;
        container-type: size;
      }
      ul {
        --size: min(100cqh / var(--rows) - 5.5rem, 70cqw / var(--columns), 340px);
        position: absolute;
        inset: 0;
        place-content: center;
        align-items: start;
        gap: var(--space-2) 0;
        /* Dusk falls, so that the white shapes show. */
        background: radial-gradient(rgb(20 16 50 / 0.25), rgb(20 16 50 / 0.7));
      }
      li {
        align-items: center;
        width: calc(96cqw / var(--columns));
      }
      .told {
        position: relative;
        max-width: 96%;
        padding: var(--space-1) var(--space-3);
        font-size: clamp(0.75rem, 5cqw / var(--columns), 1.3rem);
        line-height: 1.2;
        animation: arrive calc(var(--beat) * 2) var(--climax) backwards;
      }
      .told span {
        display: block;
        font-size: max(0.72rem, 0.75em);
      }
    `,
  ];

  @property({ attribute: false }) growth: Growth[] = [];
  /** What the button says. */
  @property() onward = 'Go on';

  override firstUpdated(): void {
    playSound('spell');
  }

  private renderOne({ before, after, learned }: Growth, order: number): TemplateResult {
    return html`<li class="slow stack tight" .style=${vars({ order })}>
      ${evolution(before, after)}
      <p class="told card centre" @animationstart=${() => playSound('level')}>
        <b>${before.name} evolves into ${after.name}!</b>
        ${learned.length > 0 ? html`<span class="soft">It learns ${listOf(learned)}.</span>` : ''}
      </p>
    </li>`;
  }

  override render(): TemplateResult {
    const { growth } = this;
    const [{ before }] = growth;
    const rows = Math.ceil(growth.length / MOST_IN_A_ROW);
    const columns = Math.ceil(growth.length / rows);
    const who = growth.length === 1 ? `${before.name} is` : `${growth.length} of your Pokémon are`;
    return html`<h2 class="centre" tabindex="-1" ${takeFocus()}>Look! ${who} evolving!</h2>
      <div class="scenery" .style=${vars({ rows, columns, backdrop: backdropImage(homeOf(before.types)) })}>
        <ul class="row">
          ${growth.map((one, order) => this.renderOne(one, order))}
        </ul>
      </div>
      <div class="main-actions row centre">
        <button class="primary gold large" @click=${() => this.emit('close')}>${this.onward}</button>
      </div>`;
  }
}
