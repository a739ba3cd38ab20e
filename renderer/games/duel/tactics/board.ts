import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import starIcon from '~icons/game-icons/round-star';
import { bothSides, otherSide, SIDES, type Side } from '../../../../engine/core/sides.ts';
import { capitalize, listOf, plural } from '../../../../engine/core/words.ts';
import type { TacticsEvent } from '../../../../engine/duel/tactics/model.ts';
import type { Stance } from '../../../../engine/duel/tactics/stances.ts';
import type { TacticsTypes } from '../../../../engine/duel/tactics/types.ts';
import type { TacticsView } from '../../../../engine/duel/tactics/view.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import { Board } from '../../../ui/match/board.ts';
import { isDefeat } from '../../../ui/match/ending.ts';
import { people, playerColour } from '../../../ui/players/people.ts';
import '../arena.ts';
import type { Arena, Blow } from '../arena.ts';
import { boardStyles } from '../board-styles.ts';
import { tacticsFigure } from '../figures.ts';
import { captionOf, headingOf, winnerOn } from './caption.ts';
import './hand.ts';
import './odds.ts';
import './stance-card.ts';
import { emblem, stanceStyles } from './stances.ts';

const LONGEST_TRAIL = 5;

@customElement('dh-tactics-board')
export class TacticsBoard extends Board<TacticsTypes> {
  static override styles = [
    boardStyles,
    stanceStyles,
    css`
      .hands {
        display: grid;
        flex: none;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19%;
        gap: clamp(8px, 2.4cqw, 28px);
        height: clamp(104px, 24cqh, 190px);
        outline: none;
      }
      .hands.second {
        grid-template-columns: 19% minmax(0, 1fr);
      }
      .hands.shared {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: clamp(12px, 4.4cqw, 56px);
        height: clamp(190px, 36cqh, 290px);
        /* A line down the middle parts the two people's cards. */
        background: linear-gradient(var(--gold) 0 0) center / 2px 100% no-repeat;
      }
      .badge {
        gap: 3px;
        font-size: clamp(0.66rem, 3.4cqh, 0.95rem);
      }
      .star {
        display: flex;
        color: #6f615a;
        font-size: 1.3em;
        scale: 0.7;
      }
      .star.won {
        color: var(--gold);
        scale: 1;
      }
      h2 small {
        display: block;
        font: 600 max(0.66rem, 0.62em)/1.2 var(--font-body);
      }
      .remarks {
        position: relative;
        padding: var(--space-2) var(--space-4);
        font-size: clamp(0.85rem, 3.2cqh, 1.35rem);
        animation: arrive calc(var(--beat) * 2);
      }
      .remarks::before {
        content: '';
        position: absolute;
        right: 13%;
        bottom: 100%;
        width: 26px;
        height: 18px;
        background: inherit;
        clip-path: polygon(0 100%, 60% 0, 100% 100%);
      }
      @container board (width < 760px) {
        .trail > :nth-last-child(n + 4) {
          display: none;
        }
      }
      @container board (height < 380px) {
        .felt {
          --controls: 88px;
        }
        .hands,
        .hands.shared {
          height: var(--controls);
        }
      }
    `,
  ];

  @query('dh-duel-arena') private arena!: Arena;
  /** The position between rounds. Odds mean nothing in the middle of one. */
  private between?: TacticsView;

  constructor() {
    super();
    people.watch(this);
  }

  override willUpdate(): void {
    if (this.stage.settled) this.between = this.stage.view;
  }

  private get blow(): Blow | null {
    const { event, beat, cause, view } = this.stage;
    if (cause || view.hasChosen.includes(true)) return null;
    if (event?.type === 'blow') return { beat, target: otherSide(event.side), damage: event.damage };
    return event?.type === 'aim' && !event.hits ? { beat, target: otherSide(event.side), damage: 0 } : null;
  }

  protected override leadUp(cause: string, event: TacticsEvent): void {
    if (cause === 'blow' && 'side' in event) this.arena.strike(event.side);
  }

  protected perform(event: TacticsEvent): void {
    if (this.blow) this.arena.land(this.blow);
    if (event.type === 'duel-over' && event.taker !== null) this.arena.cheer(event.taker);
  }

  /** The latest stances, in which a habit shows, and the duels won. */
  private renderBadge(side: Side): TemplateResult {
    const { trail, wins, winsNeeded, bestOf } = this.stage.view;
    const stances = trail.slice(-LONGEST_TRAIL).map((pair) => pair[side]);
    const star = (index: number): TemplateResult =>
      html`<span class="star ${index < wins[side] ? 'won' : ''}">${icon(starIcon)}</span>`;
    return html`<div slot="badge-${side}" class="badge row tight">
      <span
        class="trail badge row tight"
        role="img"
        aria-label="Used ${listOf(stances.map(capitalize)) || 'no stance yet'}"
      >
        ${stances.map(emblem)}
      </span>
      <span class="badge row tight" role="img" aria-label="${plural(wins[side], 'duel')} won" ?hidden=${bestOf === 1}>
        ${Array.from({ length: winsNeeded }, (_, index) => star(index))}
      </span>
    </div>`;
  }

  private renderArena(): TemplateResult {
    const { view, seats } = this.stage;
    const winner = winnerOn(this.stage);
    const fighters = bothSides((side) => ({
      name: seats[side].name,
      figure: tacticsFigure(view, side),
      hp: view.hp[side],
      maxHp: view.fighters[side].hp,
      hasWon: winner === side,
      colour: seats[side].person && playerColour(seats[side].person),
    }));
    return html`<dh-duel-arena .fighters=${fighters} .blow=${this.blow}>
      <h2 slot="heading" class="sign">
        ${headingOf(this.stage)}
        ${view.bestOf > 1 ? html`<small>Duel ${view.duel} · ${view.wins.join('–')}</small>` : ''}
      </h2>
      ${SIDES.map(
        (side) =>
          html`${this.renderBadge(side)}
            <dh-tactics-stance-card slot="dice-${side}" .stage=${this.stage} .side=${side}></dh-tactics-stance-card>`,
      )}
      <b slot="caption" class="sign clip ${winner === null ? '' : 'gold'}" .textContent=${captionOf(this.stage)}></b>
    </dh-duel-arena>`;
  }

  private renderOdds(): unknown {
    const { outcome, seats, view } = this.stage;
    if (outcome) return '';
    const names = seats.map(({ name }) => name);
    return html`<dh-tactics-odds
      class="chances"
      .position=${this.between ?? view}
      .names=${names}
      .colours=${this.stage.seats.map(({ person }) => person && playerColour(person))}
    ></dh-tactics-odds>`;
  }

  private renderHands(): unknown {
    const { view, seats, controls, settled, asked } = this.stage;
    if (!controls) return '';
    if (view.isDuelOver && settled)
      return html`<div class="row centre main-actions">
        <button class="primary gold large" ${takeFocus()} @click=${() => controls.act({ type: 'next-duel' })}>
          Next duel
        </button>
      </div>`;
    const isShared = view.opponent === 'person' && asked === undefined;
    const chooser = asked ?? 0;
    const hand = (side: Side): TemplateResult =>
      html`<dh-tactics-hand
        .view=${view}
        .side=${side}
        .name=${seats[side].name}
        .kind=${isShared ? 'shared' : side === chooser ? 'alone' : 'watched'}
        @pick=${({ detail: stance }: CustomEvent<Stance>) => controls.act({ type: 'pick', side, stance })}
      ></dh-tactics-hand>`;
    const layout = isShared ? 'shared' : chooser === 1 ? 'second' : '';
    return html`<div class="hands main-actions ${layout}" tabindex="-1" ${takeFocus()}>${SIDES.map(hand)}</div>`;
  }

  private renderRemarks(): unknown {
    const { view, seats, outcome } = this.stage;
    if (!outcome || view.remarks.length === 0) return '';
    return html`<section class="remarks card display" aria-label="${seats[1].name} says">
      ${view.remarks.map((remark) => html`<p>“${remark}”</p>`)}
    </section>`;
  }

  override render(): TemplateResult {
    const { seats, outcome } = this.stage;
    return html`<section class="felt stack ${isDefeat(seats, outcome) ? 'lost' : ''}" aria-label="Duel">
      ${this.renderArena()} ${this.renderOdds()} ${this.renderHands()} ${this.renderRemarks()}
    </section>`;
  }
}
