import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { PigView } from '../../../engine/pig/types.ts';
import { vars } from '../../ui/format.ts';
import { people } from '../../ui/players/people.ts';
import { View } from '../../ui/view.ts';
import './art/pig.ts';
import type { PigFigure } from './art/pig.ts';
import { moodOf } from './mood.ts';
import { colourOf, PLAYER_LABELS } from './players.ts';
import { remarkOf } from './remarks.ts';

/** One player's lane. Banked points are solid; the pig runs ahead of them by the turn total, which is striped. */
@customElement('dh-pig-score-track')
export class ScoreTrack extends View {
  static override styles = css`
    :host {
      container-type: size;
    }
    .lane {
      --figure: min(112cqh, 19cqw);
      display: grid;
      grid-template-columns: clamp(84px, 21%, 210px) minmax(0, 1fr) auto;
      align-items: end;
      gap: 1cqw;
      height: 100%;
      color: #2a2119;
    }
    .who,
    .score {
      border: 2px solid #38242e;
      border-radius: min(12px, 30cqh);
      background: #fdf6e7;
    }
    .who {
      --soft: #5c4f40;
      padding: min(4px, 3cqh) min(10px, 1.2cqw);
      border-left: min(12px, 2cqw) solid var(--colour);
      font-size: clamp(0.7rem, min(36cqh, 2.4cqw), 1.35rem);
      line-height: 1.15;
    }
    .who .soft {
      font-size: 0.75em;
    }
    .active :is(.who, .score) {
      background: var(--gold);
      box-shadow: 0 0 0 2px #fff;
      --soft: var(--on-gold);
    }
    .score {
      width: 2.3em;
      font-size: clamp(0.75rem, min(52cqh, 4.2cqw), 2.4rem);
      line-height: 1.2;
      text-align: center;
    }
    .course {
      position: relative;
      height: clamp(10px, 34cqh, 38px);
      padding-inline: calc(var(--figure) * 0.85) 16px;
      border: 2px solid #8a6236;
      border-radius: 99px 6px 6px 99px;
      background:
        repeating-conic-gradient(#2a2119 0 25%, #fff 0 50%) right / 14px 14px repeat-y,
        #e8c892;
    }
    .track {
      position: relative;
      height: 100%;
      border-left: 3px solid #fff;
      background: repeating-linear-gradient(90deg, transparent 0 calc(10% - 2px), #c9a468 0 10%);
    }
    .track > * {
      position: absolute;
      transition:
        width calc(var(--beat) * 2.4) ease-out,
        left calc(var(--beat) * 2.4) ease-out;
    }
    /* It faints where it stands, and only then slides back. */
    .fainted .track > * {
      transition-delay: calc(var(--beat) * 2.5);
    }
    .banked,
    .at-stake {
      inset: 16% auto 16% 0;
      border-radius: 0 99px 99px 0;
    }
    .banked {
      width: var(--banked);
      background: var(--colour);
    }
    .at-stake {
      width: var(--reach);
      background: repeating-linear-gradient(135deg, var(--colour) 0 4px, #fff 4px 8px);
    }
    .runner {
      bottom: 12%;
      left: var(--reach);
      translate: -88% 0;
    }
    .remark {
      position: absolute;
      bottom: 42%;
      left: 102%;
      z-index: 1;
      padding: 0.15em 0.7em;
      border: 2px solid #38242e;
      border-radius: 1em 1em 1em 0;
      background: #fff;
      font-size: clamp(0.7rem, min(30cqh, 2cqw), 1.3rem);
      font-weight: 700;
      white-space: nowrap;
      animation: arrive var(--beat);
    }
    .remark.behind {
      border-radius: 1em 1em 0;
      inset-inline: auto 100%;
    }
    .left .course {
      opacity: 0.45;
    }
    .left .score {
      text-decoration: line-through;
    }
    @container (height < 44px) {
      .who {
        display: flex;
        align-items: baseline;
        gap: 0.4em;
      }
      .who .soft {
        flex: 1;
      }
    }
    @media (forced-colors: active) {
      .active .who {
        outline: 3px solid Highlight;
      }
      .course {
        forced-color-adjust: none;
      }
    }
  `;

  @property({ attribute: false }) view!: PigView;
  @property({ type: Number }) side = 0;
  @property({ type: Boolean }) active = false;
  @query('dh-pig-figure') private pig!: PigFigure;

  constructor() {
    super();
    people.watch(this);
  }

  trot(): void {
    this.pig.trot();
  }

  private get note(): string {
    const { players } = this.view;
    const { player, hasLeft, headStart } = players[this.side];
    if (hasLeft) return 'Gave up';
    if (player === 'person') return headStart ? `Head start of ${headStart}` : '';
    const guesses = player === 'perfect' && players.filter(({ hasLeft }) => !hasLeft).length > 2;
    return `${PLAYER_LABELS[player]}${guesses ? ', estimating' : players.length > 3 ? '' : ' computer'}`;
  }

  override render(): TemplateResult {
    const { view, side, active, note } = this;
    const seat = view.players[side];
    const { name, player, hasLeft } = seat;
    const score = view.scores[side];
    const mood = moodOf(view, side);
    const along = (points: number): string => `${Math.min(100, (100 * points) / view.goal)}%`;
    const reached = score + (view.mover === side ? view.turnTotal : 0);
    const remark = remarkOf(view, side, mood);
    return html`<div
      class="lane ${mood} ${active ? 'active' : ''} ${hasLeft ? 'left' : ''}"
      .style=${vars({ colour: colourOf(seat), banked: along(score), reach: along(reached) })}
    >
      <div class="who">
        <p class="clip" title=${name}><b>${name}</b></p>
        ${note ? html`<p class="clip soft">${note}</p>` : ''}
      </div>
      <div class="course">
        <div
          class="track"
          role="meter"
          aria-label="${name}'s score"
          aria-valuemin="0"
          aria-valuemax=${view.goal}
          aria-valuenow=${Math.min(score, view.goal)}
          aria-valuetext="${score} of ${view.goal}"
        >
          <div class="at-stake"></div>
          <div class="banked"></div>
          <div class="runner">
            <dh-pig-figure .name=${name} .player=${player} .mood=${mood} .lively=${active}></dh-pig-figure>
            ${remark ? html`<p class="remark ${reached > view.goal * 0.6 ? 'behind' : ''}">${remark}</p>` : ''}
          </div>
        </div>
      </div>
      <b class="score display number" aria-hidden="true">${score}</b>
    </div>`;
  }
}
