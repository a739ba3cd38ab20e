import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { bothSides, otherSide, SIDES, type Side } from '../../../../engine/core/sides.ts';
import type { DuelEvent, DuelState } from '../../../../engine/duel/model.ts';
import type { DuelTypes } from '../../../../engine/duel/types.ts';
import { tumbleDice } from '../../../ui/die.ts';
import { Board } from '../../../ui/match/board.ts';
import '../../../ui/match/round-controls.ts';
import { people, playerColour } from '../../../ui/players/people.ts';
import '../arena.ts';
import type { Arena, Blow } from '../arena.ts';
import { boardStyles } from '../board-styles.ts';
import { classicFigure, rosterFor } from '../figures.ts';
import { apply } from './events.ts';
import './odds.ts';

function describeInitiative({ dice: { initiative }, fighters }: DuelState): string {
  if (!initiative) return '';
  if (initiative[0] === initiative[1]) return 'Simultaneous!';
  return `${fighters[initiative[0] > initiative[1] ? 0 : 1].name} strikes first`;
}

@customElement('dh-duel-board')
export class DuelBoard extends Board<DuelTypes> {
  static override styles = [
    boardStyles,
    css`
      dh-duel-arena {
        --widest: 36cqw;
        --controls: 104px;
      }
      .trays {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: var(--space-2);
      }
      dl.well {
        --die: min(clamp(26px, 9cqh, 76px), 9cqw);
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        padding: clamp(3px, 1.4cqh, 12px) 0 clamp(0px, 0.6cqh, 6px);
        font-size: clamp(0.72rem, 2cqh, 1rem);
        white-space: nowrap;
      }
      dl > div {
        display: flex;
        flex-direction: column-reverse;
        align-items: center;
        gap: 2px;
      }
    `,
  ];

  @query('dh-duel-arena') private arena!: Arena;
  private readonly roster = rosterFor(this);
  /** The position between rounds. Odds mean nothing in the middle of one. */
  private between?: DuelState;

  constructor() {
    super();
    people.watch(this);
  }

  override willUpdate(): void {
    if (this.stage.settled) this.between = this.stage.view;
  }

  private get blow(): Blow | null {
    const { event, beat, cause } = this.stage;
    if (event?.type !== 'attack' || cause) return null;
    return { beat, target: otherSide(event.side), damage: event.strike.damage ?? 0 };
  }

  protected override leadUp(cause: string, event: DuelEvent): void {
    if (event.type !== 'attack') tumbleDice(this.renderRoot, '.initiative');
    else if (cause === 'blow') this.arena.strike(event.side);
    else tumbleDice(this.renderRoot, `.side-${event.side} .${cause === 'damage' ? 'damage' : 'attack'}`);
  }

  protected perform(): void {
    if (this.blow) this.arena.land(this.blow);
  }

  /** A die that is in the air has its face already, but is not yet marked as good, and the damage waits for the attack. */
  private renderDice(side: Side): TemplateResult {
    const { view, cause } = this.stage;
    const { dice, fighters } = cause ? apply(view, cause.event) : view;
    const { initiative } = dice;
    const strike = dice.strikes[side];
    const isAiming = cause?.name === 'die' && cause.event.type === 'attack' && cause.event.side === side;
    const damage = isAiming ? null : (strike?.damage ?? null);
    const isFirst =
      cause?.event.type !== 'round' && initiative !== null && initiative[side] > initiative[otherSide(side)];
    const die = (kind: string, label: string, sides: number, face: number | null, isGood: boolean): TemplateResult =>
      html`<div>
        <dt class="soft">${label}</dt>
        <dd><dh-die class=${kind} .sides=${sides} .face=${face} tone=${isGood ? 'good' : 'plain'}></dh-die></dd>
      </div>`;
    return html`<dl class="well side-${side}">
      ${die('initiative', 'Initiative', 6, initiative?.[side] ?? null, isFirst)}
      ${die('attack', `Attack ${fighters[side].hit}+`, 20, strike?.roll ?? null, damage !== null)}
      ${die('damage', 'Damage', fighters[side].die, damage, false)}
    </dl>`;
  }

  private renderOdds(): unknown {
    const { fighters, hp, round } = this.between ?? this.stage.view;
    if (this.stage.outcome || hp.some((left) => left <= 0)) return '';
    const now = fighters.map((fighter, side) => ({ ...fighter, hp: hp[side] }));
    return html`<dh-duel-odds class="chances" .fighters=${now} .underWay=${round > 0}></dh-duel-odds>`;
  }

  private renderArena(): TemplateResult {
    const { view, controls, cause, outcome } = this.stage;
    const isBetween = controls?.canAct === true;
    const isStarting = cause?.event.type === 'round';
    const fighters = bothSides((side) => {
      const { name, hp: maxHp } = view.fighters[side];
      const hasWon = outcome?.placings[otherSide(side)] === 2;
      return {
        name,
        figure: classicFigure(name, this.roster.value),
        hp: view.hp[side],
        maxHp,
        hasWon,
        colour: playerColour(name),
      };
    });
    const caption = isBetween && view.round > 0 ? 'Last round’s dice' : describeInitiative(view);
    const winner = fighters.find(({ hasWon }) => hasWon);
    return html`<dh-duel-arena .fighters=${fighters} .blow=${this.blow}>
      <h2 slot="heading" class="sign">
        Round ${isBetween || isStarting || view.round === 0 ? view.round + 1 : view.round}
      </h2>
      <b
        slot="caption"
        class="sign clip ${winner ? 'gold' : ''}"
        .textContent=${winner ? `${winner.name} wins!` : isStarting ? '' : caption}
      ></b>
    </dh-duel-arena>`;
  }

  override render(): TemplateResult {
    const { controls } = this.stage;
    return html`<section class="felt stack" aria-label="Duel">
      ${this.renderArena()}
      <div class="trays">${SIDES.map((side) => this.renderDice(side))}</div>
      ${this.renderOdds()}
      ${controls ? html`<dh-round-controls label="Enter to Fight!" .controls=${controls}></dh-round-controls>` : ''}
    </section>`;
  }
}
