import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { winnerOf } from '../../../engine/core/seats.ts';
import type { PigEvent } from '../../../engine/pig/model.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import { Board } from '../../ui/match/board.ts';
import { shake } from '../../ui/motion.ts';
import './controls.ts';
import './score-track.ts';
import './tray.ts';
import type { Tray } from './tray.ts';

@customElement('dh-pig-board')
export class PigBoard extends Board<PigTypes> {
  static override styles = css`
    :host {
      container-type: size;
    }
    .felt {
      height: 100%;
      gap: clamp(3px, 1cqh, 10px);
      padding: clamp(6px, 2.6cqh, 28px);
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
  `;

  @query('dh-pig-tray') private tray!: Tray;

  protected perform(event: PigEvent): void {
    if (event.type === 'round') return;
    void this.tray.perform(event);
    if (event.type === 'wipe') shake(this.renderRoot.querySelectorAll('dh-pig-score-track')[event.side]);
  }

  override render(): TemplateResult {
    const { view, outcome, controls } = this.stage;
    const turn = outcome ? 'Game over' : `${view.players[view.mover].name}'s turn`;
    const active = outcome ? winnerOf(outcome) : view.mover;
    return html`<section class="felt stack" aria-label="Pig table">
      ${[0, 1].map((side) => html`<dh-pig-score-track .view=${view} .side=${side} .active=${side === active}></dh-pig-score-track>`)}
      <div class="row tight spread">
        <h2 class="clip" aria-live="polite">${turn}</h2>
        <span class="chip">Round ${view.round} · Goal ${view.goal}</span>
      </div>
      <dh-pig-tray .view=${view}></dh-pig-tray>
      ${controls ? html`<dh-pig-controls .view=${view} .controls=${controls}></dh-pig-controls>` : ''}
    </section>`;
  }
}
