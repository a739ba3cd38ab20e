import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { winnerOf } from '../../../engine/core/seats.ts';
import type { PigEvent } from '../../../engine/pig/model.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import { Board } from '../../ui/match/board.ts';
import { shake } from '../../ui/motion.ts';
import { defeatStyles, isDefeat } from '../../ui/match/ending.ts';
import { moveShown } from './apply.ts';
import './controls.ts';
import './score-track.ts';
import './tray.ts';
import type { Tray } from './tray.ts';

@customElement('dh-pig-board')
export class PigBoard extends Board<PigTypes> {
  static override styles = [
    defeatStyles,
    css`
      :host {
        container-type: size;
      }
      .felt {
        height: 100%;
        gap: clamp(3px, 1cqh, 10px);
        padding: clamp(6px, 2.6cqh, 28px);
      }
      .lanes {
        display: grid;
        grid-auto-rows: 1fr;
        grid-template-columns: minmax(0, 1fr);
        gap: inherit;
      }
      @container (height < 400px) {
        .lanes.crowded {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
      h2 {
        margin-top: 1cqh;
        font-size: clamp(1rem, 3.6cqh, 1.9rem);
        line-height: 1.3;
      }
      dh-pig-tray {
        flex: 1;
        min-height: 0;
      }
    `,
  ];

  @query('dh-pig-tray') private tray!: Tray;

  protected perform(event: PigEvent): void {
    if (event.type === 'round' || event.type === 'leave') return;
    void this.tray.perform(event);
    if (event.type === 'wipe') shake(this.renderRoot.querySelectorAll('dh-pig-score-track')[event.side]);
  }

  override render(): TemplateResult {
    const { view, seats, outcome, controls } = this.stage;
    // A turn lasts for as long as its dice lie on the table.
    const playing = moveShown(view)?.side ?? view.mover;
    const active = outcome ? winnerOf(outcome) : playing;
    const lost = isDefeat(seats, outcome);
    const ending = outcome && active !== null ? { winner: seats[active].name, lost } : null;
    const { name } = view.players[playing];
    const round = playing > view.mover && view.round > 1 && !outcome ? view.round - 1 : view.round;
    const isCrowded = seats.length > 3;
    return html`<section class="felt stack ${lost ? 'lost' : ''}" aria-label="Pig table">
      <div class="lanes ${isCrowded ? 'crowded' : ''}">
        ${seats.map((_seat, side) => html`<dh-pig-score-track .view=${view} .side=${side} .active=${side === active} ?slim=${isCrowded}></dh-pig-score-track>`)}
      </div>
      <div class="row tight spread">
        <h2 class="clip" aria-live="polite">
          ${outcome ? 'Game over' : name === 'You' ? 'Your turn' : `${name}'s turn`}
        </h2>
        <span class="chip">${round > 0 ? `Round ${round} · ` : ''}Goal ${view.goal}</span>
      </div>
      <dh-pig-tray .view=${view} .ending=${ending} ?crowded=${isCrowded}></dh-pig-tray>
      ${controls ? html`<dh-pig-controls .view=${view} .controls=${controls}></dh-pig-controls>` : ''}
    </section>`;
  }
}
