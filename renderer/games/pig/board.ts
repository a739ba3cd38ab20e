import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Outcome } from '../../../engine/core/seats.ts';
import { plural } from '../../../engine/core/words.ts';
import type { PigEvent } from '../../../engine/pig/model.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import '../../ui/cast/podium.ts';
import type { Placed } from '../../ui/cast/podium.ts';
import { vars } from '../../ui/format.ts';
import { Board } from '../../ui/match/board.ts';
import { defeatStyles, isDefeat } from '../../ui/match/ending.ts';
import { shake } from '../../ui/motion.ts';
import { moveShown } from './apply.ts';
import { farmStyles, skyline } from './art/farm.ts';
import './art/pig.ts';
import './controls.ts';
import './score-track.ts';
import type { ScoreTrack } from './score-track.ts';
import './tray.ts';
import type { Tray } from './tray.ts';

@customElement('dh-pig-board')
export class PigBoard extends Board<PigTypes> {
  static override styles = [
    defeatStyles,
    farmStyles,
    css`
      :host {
        container-type: size;
      }
      .felt {
        height: 100%;
        gap: clamp(2px, 1cqh, 10px);
        padding: clamp(4px, 1.8cqh, 20px);
      }
      .farm {
        --horizon: 62%;
        display: grid;
        flex: calc(1.7 + var(--seats) * 0.22) 1 0;
        grid-template-columns: minmax(0, 1fr);
        min-height: 0;
      }
      /* The first pig stands tall against the sky, with its track on the grass. */
      .lanes {
        --sky: max(4cqh, 18cqh - var(--seats) * 2.4cqh);
        --horizon: calc(var(--sky) + (100% - var(--sky)) / var(--seats) * 0.42);
        --zoom: 175%;
        grid-auto-rows: minmax(0, 1fr);
        gap: 0.4cqh;
        padding: var(--sky) 1.2cqw 1.4cqh;
      }
      .lost .farm {
        background: #6f7f78;
      }
      .lost .skyline {
        filter: grayscale(0.85) brightness(0.7);
      }
      dh-podium {
        margin-bottom: 2cqh;
      }
      h2 {
        font-size: clamp(0.95rem, 3.8cqh, 1.9rem);
        line-height: 1.3;
      }
      h2.waiting {
        padding-inline: 0.6em;
        border-radius: 99px;
        background: var(--gold);
        color: var(--on-gold);
        animation: arrive var(--beat);
      }
      dh-pig-tray {
        flex: 1 1 0;
        min-height: 0;
      }
      @media (max-height: 400px) {
        :host {
          max-height: calc(100vh - 56px);
        }
      }
    `,
  ];

  @query('dh-pig-tray') private tray?: Tray;

  private lane(side: number): ScoreTrack | undefined {
    return this.renderRoot.querySelectorAll<ScoreTrack>('dh-pig-score-track')[side];
  }

  protected override leadUp(): void {
    void this.tray?.throwDice();
  }

  protected perform(event: PigEvent): void {
    if (event.type === 'round' || event.type === 'leave') return;
    void this.tray?.perform(event);
    if (event.type === 'roll') this.lane(event.side)?.trot();
    if (event.type === 'wipe') shake(this.lane(event.side));
  }

  private renderHeading(words: string, round: number, isWaiting = false): TemplateResult {
    return html`<div class="row tight spread">
      <h2 class="clip ${isWaiting ? 'waiting' : ''}" aria-live="polite">${words}</h2>
      <span class="chip">${round > 0 ? `Round ${round} · ` : ''}Goal ${this.stage.view.goal}</span>
    </div>`;
  }

  private renderPodium({ placings }: Outcome, lost: boolean): TemplateResult {
    const { players, scores, round } = this.stage.view;
    const placed = players.map(({ name, player }, seat): Placed => {
      const isFirst = placings[seat] === 1;
      const mood = isFirst ? 'glad' : lost && player === 'person' ? 'sad' : 'calm';
      const picture = html`<dh-pig-figure
        .name=${name}
        .player=${player}
        .mood=${mood}
        .lively=${isFirst}
        placed
      ></dh-pig-figure>`;
      return { name, place: placings[seat], picture, score: plural(scores[seat], 'point') };
    });
    return html`<div class="farm">${skyline()}<dh-podium .placed=${placed} ?quiet=${lost}></dh-podium></div>
      ${this.renderHeading(lost ? 'You lose' : 'Victory!', round)}`;
  }

  private renderRace(): TemplateResult {
    const { view, controls, cause } = this.stage;
    const flying = cause && 'faces' in cause.event ? cause.event : null;
    const isWaiting = Boolean(controls?.canAct) && view.turnTotal === 0;
    // A turn lasts for as long as its dice lie on the table, unless the next is waiting for its owner.
    const playing = flying || isWaiting ? view.mover : (moveShown(view)?.side ?? view.mover);
    const { name } = view.players[playing];
    const round = playing > view.mover && view.round > 1 ? view.round - 1 : view.round;
    const words = isWaiting ? `${name}, your roll` : `${name}'s turn`;
    return html`<div class="lanes farm">
        ${skyline()}
        ${view.players.map((_seat, side) => html`<dh-pig-score-track .view=${view} .side=${side} .active=${side === playing}></dh-pig-score-track>`)}
      </div>
      ${this.renderHeading(words, round, isWaiting)}
      <dh-pig-tray .view=${view} .flying=${flying?.faces ?? null}></dh-pig-tray>
      ${controls ? html`<dh-pig-controls class="main-actions" .view=${view} .controls=${controls}></dh-pig-controls>` : ''}`;
  }

  override render(): TemplateResult {
    const { seats, outcome } = this.stage;
    const lost = isDefeat(seats, outcome);
    return html`<section
      class="felt stack ${lost ? 'lost' : ''}"
      aria-label="Pig table"
      .style=${vars({ seats: seats.length })}
    >
      ${outcome ? this.renderPodium(outcome, lost) : this.renderRace()}
    </section>`;
  }
}
