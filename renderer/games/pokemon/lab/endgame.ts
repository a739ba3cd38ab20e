import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Endgame } from '../../../../engine/pokemon/teams/lab/model.ts';
import type { TeamAction } from '../../../../engine/pokemon/teams/model.ts';
import { gameJob } from '../../../ui/job.ts';
import { chosenPlayer } from '../../../ui/players/chosen-player.ts';
import { puzzleLayout } from '../../../ui/puzzle/layout.ts';
import '../../../ui/puzzle/puzzle.ts';
import type { Answer } from '../../../ui/puzzle/puzzle.ts';
import { go } from '../../../ui/route.ts';
import { playSound } from '../../../ui/sound.ts';
import { jobState } from '../../../ui/states.ts';
import '../../../ui/toasts.ts';
import { localDay } from '../../../ui/local-day.ts';
import { View } from '../../../ui/view.ts';
import { teamTable } from '../teams/battle/table.ts';
import { playOn } from '../teams/play-on.ts';
import { labButton } from './store.ts';
import { endgameStatus, noteAnswer } from './today.ts';

const endgameTable: typeof teamTable = {
  ...teamTable,
  board: (stage) => html`<dh-team-board strangers .stage=${stage}></dh-team-board>`,
};

@customElement('dh-daily-endgame')
export class DailyEndgame extends View {
  static override styles = [
    puzzleLayout,
    css`
      .layout {
        grid-template-columns: minmax(0, 1fr) clamp(300px, 26%, 400px);
        min-height: 420px;
      }
      @media (max-width: 760px) {
        .layout {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @state() private answer?: Answer;
  private readonly day = localDay();
  private readonly endgame = gameJob(this, ['teams', 'endgame'], () => ({ day: this.day }));

  private choose({ choices, reason }: Endgame, action: TeamAction): void {
    const best = choices.find(({ isBest }) => isBest);
    if (this.answer || !best) return;
    const isRight = JSON.stringify(best.action) === JSON.stringify(action);
    const heading = isRight ? `Right: ${best.label}.` : `Not this time. Best is ${best.label}.`;
    this.answer = { isRight, heading, reason, choices };
    noteAnswer(this.day, isRight);
    playSound(isRight ? 'gain' : 'loss');
  }

  private renderPuzzle(endgame: Endgame): TemplateResult {
    const { view, situation } = endgame;
    return html`<dh-puzzle
      last
      .table=${endgameTable}
      .scene=${{ options: null, seats: view.trainers, view, event: null }}
      .answer=${this.answer}
      @answer=${({ detail }: CustomEvent<TeamAction>) => this.choose(endgame, detail)}
      @next=${() => go()}
    >
      <button @click=${() => playOn(situation, 0, chosenPlayer())}>Play it out</button>
    </dh-puzzle>`;
  }

  override render(): TemplateResult {
    const { value } = this.endgame;
    return html`<div class="layout">
      <div class="main">
        <div class="board">
          ${value ? this.renderPuzzle(value) : html`<div class="felt">${jobState(this.endgame, "Setting today's endgame")}</div>`}
        </div>
      </div>
      <div class="side">
        <slot></slot>
        <section class="card stack" aria-labelledby="heading">
          <h2 id="heading">Daily endgame</h2>
          <p>You are Red. One choice is clearly best, and it is not simply the hardest hit. Which?</p>
          <p class="small soft">Press <kbd>I</kbd> to see every move of both teams.</p>
          <p class="small"><b>${this.answer ? endgameStatus() : ''}</b></p>
          ${value && this.answer ? labButton(() => value.situation, false) : ''}
        </section>
        <dh-toasts beside></dh-toasts>
      </div>
    </div>`;
  }
}
