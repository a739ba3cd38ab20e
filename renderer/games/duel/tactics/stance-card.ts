import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { otherSide, type Side } from '../../../../engine/core/sides.ts';
import { capitalize } from '../../../../engine/core/words.ts';
import type { TacticsEvent } from '../../../../engine/duel/tactics/model.ts';
import type { TacticsTypes } from '../../../../engine/duel/tactics/types.ts';
import { tumbleDice } from '../../../ui/die.ts';
import { Board } from '../../../ui/match/board.ts';
import { animate } from '../../../ui/motion.ts';
import { CARDS } from '../causes.ts';
import { apply } from './events.ts';
import { stanceIcon, stanceStyles } from './stances.ts';

/** What one side has played this round: its card, face down until both have chosen, and then its dice. */
@customElement('dh-tactics-stance-card')
export class StanceCard extends Board<TacticsTypes> {
  static override styles = [
    stanceStyles,
    css`
      :host {
        --card: min(26cqh, 12cqw);
        --die: min(15cqh, 6cqw);
        display: grid;
        grid-template-rows: calc(var(--card) * 1.2) var(--die);
        justify-items: center;
        gap: 2.5cqh;
        width: calc(var(--die) * 3.3);
      }
      .played {
        display: flex;
        flex-direction: column;
        align-items: center;
        justify-content: center;
        width: var(--card);
        border: 3px solid #38242e;
        border-radius: 12%;
        background: var(--stance);
        color: #fff;
        font-size: max(0.7rem, var(--card) / 5);
        box-shadow: 0 3px 0 rgb(0 0 0 / 0.3);
      }
      .played .icon {
        font-size: 2.4em;
      }
      .secret {
        --stance: var(--gold);
        color: var(--on-gold);
        font-size: calc(var(--card) * 0.6);
        animation: arrive var(--beat);
      }
      .empty {
        --stance: rgb(255 255 255 / 0.3);
        border-style: dashed;
        box-shadow: none;
      }
      .dice {
        grid-row: 2;
        gap: calc(var(--die) / 7);
      }
      dh-die {
        filter: drop-shadow(0 0 1px #38242e) drop-shadow(0 0 1px #38242e);
      }
      @container arena (height < 200px) {
        :host {
          --card: 30cqh;
          --die: 22cqh;
          display: flex;
          align-self: start;
          align-items: center;
          gap: 4px;
          width: auto;
        }
        :host([side='0']) {
          flex-direction: row-reverse;
        }
        .played {
          flex: none;
          height: var(--card);
          border-width: 2px;
        }
        .played .icon {
          font-size: calc(var(--card) * 0.6);
        }
        .played b {
          display: none;
        }
      }
    `,
  ];

  @property({ type: Number, reflect: true }) side: Side = 0;

  protected override leadUp(cause: string, event: TacticsEvent): void {
    if (event.type === 'reveal') {
      const drumRoll = [0, -16, 0, -16, 0].map((lift) => ({ translate: `0 ${lift}%`, scale: '1 1' }));
      animate(this.renderRoot.querySelector('.played'), [...drumRoll, { scale: '0 1' }], CARDS.ms, 'linear');
    } else if (cause === 'die' && (!('side' in event) || event.side === this.side)) {
      tumbleDice(this.renderRoot, `.${event.type === 'roll-off' ? 'initiative' : event.type}`);
    }
  }

  protected perform(event: TacticsEvent): void {
    const turningOver = [{ scale: '0 1' }, { scale: '1.2' }, { scale: '1' }];
    if (event.type === 'reveal') animate(this.renderRoot.querySelector('.played'), turningOver, 300);
  }

  /** Initiative gives way to the attack. A die in the air has its face already, but is not yet marked as good or bad. */
  private renderDice(): unknown {
    const { side } = this;
    const { view, cause, event } = this.stage;
    const { dice, fighters } = cause ? apply(view, cause.event) : view;
    const thrown = dice.throws[side];
    const isInTheAir = (type: TacticsEvent['type']): boolean => cause?.name === 'die' && cause.event.type === type;
    const die = (kind: string, sides: number, face: number, tone = 'plain'): unknown =>
      keyed(kind, html`<dh-die class=${kind} .sides=${sides} .face=${face} tone=${tone}></dh-die>`);
    const isRollOff = (cause?.event ?? event)?.type === 'roll-off';
    if (dice.initiative && (isRollOff || !thrown)) {
      const isHigher = dice.initiative[side] > dice.initiative[otherSide(side)];
      const hasLanded = !isInTheAir('initiative') && !isInTheAir('roll-off');
      return die('initiative', 6, dice.initiative[side], isHigher && hasLanded ? 'good' : 'plain');
    }
    if (!thrown) return '';
    const { roll, faces } = thrown;
    const aimed = cause?.event.type === 'aim' && cause.event.side === side ? cause.event : null;
    const latest = aimed ?? (event?.type === 'aim' && event.side === side ? event : null);
    const tone = aimed && isInTheAir('aim') ? 'plain' : (latest?.hits ?? faces.length > 0) ? 'good' : 'bad';
    return html`${roll === null ? '' : die('aim', 20, roll, tone)}
    ${faces.map((face) => die('blow', fighters[side].die, face))}`;
  }

  override render(): TemplateResult {
    const { view, cause } = this.stage;
    const isRevealing = cause?.event.type === 'reveal';
    if (isRevealing || view.hasChosen[this.side])
      return html`<div class="played secret display" role="img" aria-label="A card, face down">?</div>`;
    const stance = view.hasChosen.includes(true) ? undefined : view.last?.[this.side];
    if (!stance) return html`<div class="played empty"></div>`;
    return html`<div class="played display ${stance}">${stanceIcon(stance)}<b>${capitalize(stance)}</b></div>
      <div class="dice row tight">${this.renderDice()}</div>`;
  }
}
