import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import flagIcon from '~icons/game-icons/checkered-flag';
import pigIcon from '~icons/game-icons/pig';
import type { PigView } from '../../../engine/pig/types.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { View } from '../../ui/view.ts';
import { PLAYER_LABELS, SEAT_COLOURS } from './players.ts';

/** One player's lane of the race track: banked points are solid, and the turn total is striped ahead of them. */
@customElement('dh-pig-score-track')
export class ScoreTrack extends View {
  static override styles = css`
    .lane {
      --scale: 1;
      --piece: clamp(22px, 6cqh * var(--scale), 56px);
      height: 100%;
      display: grid;
      grid-template-columns: clamp(92px, 26%, 220px) minmax(0, 1fr) 2.7ch;
      align-items: center;
      gap: min(var(--space-3), 1cqw);
      padding: clamp(2px, 1cqh * var(--scale), 12px) min(var(--space-3), 1.4cqw);
      border: 2px solid transparent;
      font-size: clamp(1.2rem, 6cqh * var(--scale), 3rem);
      transition: border-color var(--beat);
    }
    .active {
      border-color: var(--colour);
    }
    .who {
      font-size: clamp(0.9rem, 2.6cqh, 1.35rem);
      line-height: 1.2;
    }
    .course {
      gap: var(--space-1);
      font-size: calc(var(--piece) * 0.6);
    }
    .track {
      position: relative;
      height: calc(var(--piece) * 0.4);
      margin-inline: calc(var(--piece) / 2);
      border-radius: 99px;
      background: repeating-linear-gradient(90deg, transparent 0 calc(10% - 2px), rgb(255 255 255 / 0.2) 0 10%)
        rgb(0 0 0 / 0.3);
    }
    .track > * {
      position: absolute;
      transition:
        width calc(var(--beat) * 2) ease-out,
        left calc(var(--beat) * 2) ease-out;
    }
    .banked,
    .at-stake {
      inset: 0 auto 0 0;
      border-radius: inherit;
    }
    .banked {
      width: var(--banked);
      background: var(--colour);
    }
    .at-stake {
      width: var(--reach);
      background: repeating-linear-gradient(135deg, var(--colour) 0 3px, transparent 3px 7px);
    }
    .piece {
      top: 50%;
      left: var(--banked);
      display: grid;
      place-items: center;
      width: var(--piece);
      height: var(--piece);
      translate: -50% -50%;
      border-radius: 50%;
      background: var(--colour);
      color: var(--on-gold);
      box-shadow: 0 0 0 2px var(--felt-deep);
    }
    .score {
      text-align: end;
    }
    :host([slim]) .lane {
      --scale: 0.6;
      grid-template-columns: clamp(120px, 36%, 320px) minmax(0, 1fr) 2.7ch;
      padding-block: max(0px, 1.2cqh - 6px);
      line-height: 1.2;
    }
    :host([slim]) .who {
      display: flex;
      align-items: baseline;
      gap: var(--space-2);
    }
    :host([slim]) .soft {
      flex: 1;
    }
    .left .course {
      opacity: 0.35;
    }
    .left .score {
      text-decoration: line-through;
    }
    @media (forced-colors: active) {
      .lane {
        border-color: Canvas;
      }
      .active {
        border-color: Highlight;
        outline: 2px solid Highlight;
      }
      .track {
        --colour: CanvasText;
        forced-color-adjust: none;
        outline: 1px solid CanvasText;
        background: Canvas;
      }
      .piece {
        color: Canvas;
        box-shadow: 0 0 0 2px Canvas;
      }
    }
  `;

  @property({ attribute: false }) view!: PigView;
  @property({ type: Number }) side = 0;
  @property({ type: Boolean }) active = false;
  /** One line high, for a crowded table. */
  @property({ type: Boolean }) slim = false;

  override render(): TemplateResult {
    const { view, side, active } = this;
    const { name, player, hasLeft } = view.players[side];
    const guesses = player === 'perfect' && view.players.filter(({ hasLeft }) => !hasLeft).length > 2;
    const level =
      player === 'person' ? '' : `${PLAYER_LABELS[player]}${guesses ? ', estimating' : this.slim ? '' : ' computer'}`;
    const note = hasLeft ? 'Gave up' : level;
    const score = view.scores[side];
    const along = (points: number): string => `${Math.min(100, (100 * points) / view.goal)}%`;
    const reach = along(score + (view.mover === side ? view.turnTotal : 0));
    return html`<div
      class="lane well ${active ? 'active' : ''} ${hasLeft ? 'left' : ''}"
      .style=${vars({ colour: SEAT_COLOURS[side], banked: along(score), reach })}
    >
      <div class="who">
        <p class="clip" title=${name}><b>${name}</b></p>
        ${note ? html`<p class="clip soft small">${note}</p>` : ''}
      </div>
      <div class="course row tight">
        <div
          class="track grow"
          role="meter"
          aria-label="${name}'s score"
          aria-valuemin="0"
          aria-valuemax=${view.goal}
          aria-valuenow=${Math.min(score, view.goal)}
          aria-valuetext="${score} of ${view.goal}"
        >
          <div class="at-stake"></div>
          <div class="banked"></div>
          <div class="piece">${icon(pigIcon)}</div>
        </div>
        ${icon(flagIcon)}
      </div>
      <b class="score display number" aria-hidden="true">${score}</b>
    </div>`;
  }
}
