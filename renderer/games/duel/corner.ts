import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { otherSide, type Side } from '../../../engine/core/sides.ts';
import type { DuelEvent } from '../../../engine/duel/model.ts';
import type { DuelTypes } from '../../../engine/duel/types.ts';
import '../../ui/bar.ts';
import { tumbleDice } from '../../ui/die.ts';
import { Board } from '../../ui/match/board.ts';
import { blowCallout, calloutStyles } from '../../ui/match/callout.ts';
import { lunge, shake } from '../../ui/motion.ts';
import { figure, figureStyles } from './figure.ts';

/** One fighter's half of the board, with this round's dice. */
@customElement('dh-duel-corner')
export class Corner extends Board<DuelTypes> {
  static override styles = [
    figureStyles,
    calloutStyles,
    css`
      .well {
        --figure: min(clamp(30px, 52cqh - 160px, 320px), 26cqw);
        --die: min(clamp(30px, 11cqh, 96px), 9cqw);
        justify-content: space-evenly;
        gap: var(--space-1);
        height: 100%;
        padding: clamp(4px, 1.5cqh, 20px) clamp(8px, 2cqw, 28px);
      }
      .stand {
        position: relative;
        display: flex;
        align-self: center;
      }
      h3 {
        font-size: clamp(1rem, 3.6cqh, 1.9rem);
        line-height: 1.25;
      }
      dh-bar {
        --height: clamp(8px, 2cqh, 16px);
      }
      dl {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        margin-top: 1cqh;
        font-size: clamp(0.72rem, 2cqh, 1rem);
        white-space: nowrap;
      }
      dl > div {
        display: flex;
        flex-direction: column-reverse;
        align-items: center;
        gap: var(--space-1);
      }
      @container (height < 380px) {
        .who {
          --figure: 17cqh;
          flex-direction: row;
          align-items: center;
          gap: var(--space-2);
        }
        .vitals {
          flex: 1;
          min-width: 0;
        }
      }
    `,
  ];

  @property({ type: Number }) side: Side = 0;
  @query('.stand') private stand?: HTMLElement;

  protected perform(event: DuelEvent): void {
    if (event.type === 'round') tumbleDice(this.renderRoot, '.initiative');
    if (event.type !== 'attack') return;
    const hits = event.strike.damage !== null;
    if (event.side === this.side) {
      tumbleDice(this.renderRoot, hits ? '.attack, .damage' : '.attack');
      lunge(this.stand, this.side === 0 ? 60 : -60, 0);
    } else if (hits) shake(this.stand);
  }

  private renderDice(): TemplateResult {
    const { side } = this;
    const { dice, fighters } = this.stage.view;
    const { initiative } = dice;
    const strike = dice.strikes[side];
    const die = (kind: string, label: string, sides: number, face: number | null, isGood: boolean): TemplateResult =>
      html`<div>
        <dt class="soft">${label}</dt>
        <dd><dh-die class=${kind} .sides=${sides} .face=${face} tone=${isGood ? 'good' : 'plain'}></dh-die></dd>
      </div>`;
    const isFirst = initiative !== null && initiative[side] > initiative[otherSide(side)];
    const damage = strike?.damage ?? null;
    return html`<dl>
      ${die('initiative', 'Initiative', 6, initiative?.[side] ?? null, isFirst)}
      ${die('attack', `Attack ${fighters[side].hit}+`, 20, strike?.roll ?? null, damage !== null)}
      ${die('damage', 'Damage', fighters[side].die, damage, false)}
    </dl>`;
  }

  override render(): TemplateResult {
    const { side } = this;
    const { view, beat, event } = this.stage;
    const { name, hp: most } = view.fighters[side];
    const hp = view.hp[side];
    const blow = event?.type === 'attack' && event.side !== side ? blowCallout(beat, event.strike.damage ?? 0) : '';
    return html`<div class="well stack">
      <div class="who stack tight">
        <div class="stand">${figure(side, hp <= 0)} ${blow}</div>
        <div class="vitals">
          <h3 class="clip centre" title=${name}>${name}</h3>
          <dh-bar label=${hp <= 0 ? 'Fallen' : 'HP'} .value=${hp} .max=${most}></dh-bar>
        </div>
      </div>
      ${this.renderDice()}
    </div>`;
  }
}
