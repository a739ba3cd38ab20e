import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Trainer, Fighter, Offer, TeamAction } from '../../../../../engine/pokemon/teams/model.ts';
import { takeFocus } from '../../../../ui/focus.ts';
import { useShortcuts } from '../../../../ui/shortcuts.ts';
import { whileConnected } from '../../../../ui/store.ts';
import { View } from '../../../../ui/view.ts';
import { moveButton, moveStyles } from '../../scene/move-button.ts';
import { suggested } from '../hint/suggested.ts';
import { condition, markStyles, token } from './marks.ts';
import { threatInWords, wordsFor, worstThreat } from './move-words.ts';

const MOVE_KEYS = ['1', '2', '3', '4'];
const SWITCH_KEYS = ['Q', 'W', 'E', 'R', 'T', 'Y'];

/** One side's moves and reserves, as buttons. It fires `choose` with an action. */
@customElement('dh-team-orders')
export class Orders extends View {
  static override styles = [
    moveStyles,
    markStyles,
    css`
      :host {
        display: grid;
        grid-template-rows: 7.2em auto;
        gap: var(--space-2);
      }
      .moves {
        grid-template-rows: 1fr 1fr;
      }
      .moves > div {
        display: grid;
        min-width: 0;
      }
      .moves > :only-child {
        grid-column: 1 / -1;
      }
      .drawback,
      .pp {
        font-size: 0.76em;
      }
      .accuracy {
        font-weight: 500;
      }
      .notice {
        display: grid;
        place-items: center;
        font-size: 1.15em;
        text-align: center;
      }
      .reserves {
        --size: 2.2em;
        display: grid;
        grid-auto-columns: minmax(0, 9em);
        grid-auto-flow: column;
        gap: 6px;
      }
      .reserves button {
        position: relative;
        flex-direction: column;
        gap: 0;
        min-width: 0;
        padding: 0.2em 0.2em 0.05em;
        box-shadow: 0 3px 0 rgb(0 0 0 / 0.35);
      }
      .reserves .clip {
        max-width: 100%;
        font-size: 0.82em;
      }
      .reserves :is(kbd, .playing) {
        position: absolute;
        top: 4px;
        left: 4px;
      }
      .threat {
        position: absolute;
        top: 4px;
        right: 4px;
        font-size: 0.68em;
        font-weight: 450;
        line-height: 1.05;
        text-align: end;
      }
      .threat.deadly {
        padding: 1px 3px;
        border-radius: 4px;
        background: #b3261e;
        color: #fff;
        font-weight: 750;
      }
      .playing {
        width: min-content;
        font-size: 0.72em;
        line-height: 1;
        text-align: start;
        white-space: normal;
      }
      @media (max-height: 480px) {
        :host {
          grid-template-rows: 6.6em auto;
          gap: 5px;
        }
        .moves {
          gap: 5px;
        }
        button.move {
          padding-block: 0;
        }
        .reserves {
          --size: 1.5em;
        }
        .threat {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) trainer!: Trainer;
  /** While it is not, the buttons are dimmed, and a press first finishes the events. */
  @property({ type: Boolean }) ready = false;

  constructor() {
    super();
    useShortcuts(this, () => [
      {
        keys: MOVE_KEYS,
        label: 'Use a move',
        run: (key) => this.choose({ type: 'move', slot: MOVE_KEYS.indexOf(key) }),
      },
      {
        keys: SWITCH_KEYS,
        label: 'Switch',
        run: (key) => this.choose({ type: 'switch', to: SWITCH_KEYS.indexOf(key) }),
      },
    ]);
    whileConnected(this, () => suggested.subscribe((action) => action && this.focusOn(action)));
  }

  private focusOn(action: TeamAction): void {
    const key = action.type === 'move' ? MOVE_KEYS[action.slot] : SWITCH_KEYS[action.to];
    this.renderRoot.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`)?.focus({ preventScroll: true });
  }

  private allows(action: TeamAction): boolean {
    return this.trainer.choices.some((choice) =>
      choice.type === 'move'
        ? 'slot' in action && choice.slot === action.slot
        : 'to' in action && choice.to === action.to,
    );
  }

  private choose(action: TeamAction): void {
    if (this.allows(action)) this.emit('choose', action);
  }

  private renderOffer(offer: Offer, slot: number): TemplateResult {
    const { name, move, usable } = offer;
    const { detail, accuracy, drawback, title } = wordsFor(offer);
    return html`<div title=${title}>
      ${moveButton({
        name,
        type: move?.type ?? 'Normal',
        key: MOVE_KEYS[slot],
        detail: offer.preview?.damage || offer.preview?.futile ? html`<b>${detail}</b>` : detail,
        note: html`${drawback ? html`<span class="drawback bad">${drawback}</span>` : ''}
        ${move && move.maxPp > 0 ? html`<span class="pp soft number">${move.pp}&nbsp;PP</span>` : ''}`,
        corner: html`<span class="accuracy">${accuracy}</span>`,
        unavailable: !this.ready || !usable,
        focus: slot === this.trainer.offers.findIndex((other) => other.usable),
        choose: () => this.choose({ type: 'move', slot }),
      })}
    </div>`;
  }

  private renderReserve(fighter: Fighter, to: number): TemplateResult {
    const { active, choices, threats } = this.trainer;
    const faced = fighter.hp > 0 && this.ready ? (threats?.[to] ?? []) : [];
    const action = { type: 'switch', to } as const;
    const isFirstChoice = choices[0]?.type === 'switch' && choices[0].to === to;
    return html`<button
      aria-label="Switch to ${condition(fighter)}"
      title=${[condition(fighter), ...faced.map(threatInWords)].join('\n')}
      aria-keyshortcuts=${SWITCH_KEYS[to]}
      aria-disabled=${!this.ready || !this.allows(action)}
      ${isFirstChoice ? takeFocus() : nothing}
      @click=${() => this.choose(action)}
    >
      ${to === active && fighter.hp > 0 ? html`<span class="playing">In play</span>` : ''}
      ${this.allows(action) ? html`<kbd aria-hidden="true">${SWITCH_KEYS[to]}</kbd>` : ''} ${token(fighter)}
      ${faced.length > 0 ? html`<span class="threat number ${faced[0].knockOut > 0.5 ? 'deadly' : ''}" aria-hidden="true">takes<br />${worstThreat(faced)}</span>` : ''}
      <span class="clip">${fighter.name}</span>
    </button>`;
  }

  override render(): TemplateResult {
    const { offers, team, active, choices } = this.trainer;
    const notice =
      choices.length > 0 && team[active].hp === 0
        ? `${team[active].name} has fainted. Who goes in next?`
        : 'The other side sends in its next Pokémon.';
    const moves =
      offers.length > 0
        ? html`<div class="moves" role="group" aria-label="Moves">
            ${offers.map((offer, slot) => this.renderOffer(offer, slot))}
          </div>`
        : html`<p class="notice well display wrap">${notice}</p>`;
    const reserves = html`<div class="reserves" role="group" aria-label="Switch">
      ${team.map((fighter, to) => this.renderReserve(fighter, to))}
    </div>`;
    return html`${moves}${keyed(offers.length > 0, reserves)}`;
  }
}
