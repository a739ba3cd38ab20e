import { css, html, type TemplateResult } from 'lit';
import { customElement, property, queryAll } from 'lit/decorators.js';
import type { Figure, Mood } from '../../../cast/figure.ts';
import { otherSide, SIDES, type Pair, type Side } from '../../../engine/core/sides.ts';
import '../../ui/bar.ts';
import { backdrop, backdropStyles } from '../../ui/cast/backdrop.ts';
import '../../ui/cast/figure.ts';
import type { FigureView } from '../../ui/cast/figure.ts';
import { vars } from '../../ui/format.ts';
import { blowCallout, calloutStyles } from '../../ui/match/callout.ts';
import { View } from '../../ui/view.ts';

export interface Duellist {
  name: string;
  figure: Figure;
  hp: number;
  maxHp: number;
  hasWon: boolean;
  /** That of the player who fights as them, if one does. */
  colour?: string;
}

/** An attack that has just landed, where 0 damage is a miss. */
export interface Blow {
  beat: number;
  target: Side;
  damage: number;
}

/**
 * Both fighters on one stage. Its slots are `heading` and `caption` above and below the middle, and for each side
 * `badge-N` beside the name and `dice-N` in front of the fighter.
 */
@customElement('dh-duel-arena')
export class Arena extends View {
  static override styles = [
    backdropStyles,
    calloutStyles,
    css`
      :host {
        container: arena / size;
      }
      .staged {
        --figure: min(60cqh, var(--widest, 27cqw));
        display: grid;
        grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
        gap: 1cqh 2cqw;
        height: 100%;
        padding: clamp(3px, 2.4cqh, 14px);
        box-shadow: 0 0 0 2px rgb(0 0 0 / 0.35);
      }
      header {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
        align-items: start;
        gap: 2cqw;
      }
      .plate {
        --soft: var(--on-felt-soft);
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        width: min(100%, 330px);
        padding: clamp(2px, 1cqh, 6px) 10px clamp(5px, 2cqh, 10px);
        border-radius: 12px;
        background: #2f2320;
        box-shadow: 0 0 0 3px var(--player);
      }
      .plate:last-child {
        justify-self: end;
      }
      h2 {
        flex: 1;
        font-size: clamp(0.9rem, 5cqh, 1.5rem);
        line-height: 1.3;
      }
      dh-bar {
        --height: clamp(7px, 2.8cqh, 14px);
      }
      .corner {
        display: flex;
        align-items: center;
        justify-content: space-around;
        min-height: 0;
      }
      .corner.second {
        flex-direction: row-reverse;
      }
      .stand {
        position: relative;
        z-index: 1;
        display: flex;
        align-self: end;
        align-items: end;
      }
      .callout {
        font-size: clamp(1.05rem, 7cqh, 2rem);
      }
      footer {
        display: grid;
        grid-column: 1 / -1;
        justify-items: center;
        height: clamp(1.3rem, 9cqh, 2.4rem);
        font-size: clamp(0.78rem, 4.6cqh, 1.3rem);
      }
      @container arena (height < 200px) {
        .staged {
          --figure: 58cqh;
          grid-template-rows: auto minmax(0, 1fr);
        }
        .plate slot {
          display: none;
        }
        footer {
          position: absolute;
          inset: auto 0 2px;
        }
        .plate {
          grid-template-columns: minmax(0, 1fr) minmax(68px, 1fr);
          align-items: center;
          gap: 6px;
          padding-block: 0 3px;
        }
      }
    `,
  ];

  @property({ attribute: false }) fighters!: Pair<Duellist>;
  @property({ attribute: false }) blow: Blow | null = null;
  @queryAll('dh-figure') private figures!: NodeListOf<FigureView>;

  strike(side: Side): void {
    void this.figures[side].strike(this.figures[otherSide(side)]);
  }

  /** The target flinches from a hit, or ducks a miss. */
  land({ target, damage }: Blow): void {
    if (damage > 0) void this.figures[target].flinch();
    else this.figures[target].dodge();
  }

  cheer(side: Side): void {
    void this.figures[side].cheer();
  }

  private renderPlate(side: Side): TemplateResult {
    const { name, hp, maxHp, colour = 'transparent' } = this.fighters[side];
    return html`<div class="plate" .style=${vars({ player: colour })}>
      <div class="row tight">
        <h2 class="clip" title=${name}>${name}</h2>
        <slot name="badge-${side}"></slot>
      </div>
      <dh-bar label=${hp <= 0 ? 'Fallen' : 'HP'} .value=${hp} .max=${maxHp}></dh-bar>
    </div>`;
  }

  private renderCorner(side: Side): TemplateResult {
    const { figure, hp, hasWon } = this.fighters[side];
    const { blow } = this;
    const mood: Mood = hasWon ? 'glad' : hp <= 0 ? 'fallen' : 'calm';
    return html`<div class="corner ${side === 0 ? '' : 'second'}">
      <div class="stand">
        <dh-figure .figure=${figure} .mood=${mood} .facing=${side === 0 ? 'right' : 'left'}></dh-figure>
        ${blow?.target === side ? blowCallout(blow.beat, blow.damage) : ''}
      </div>
      <slot name="dice-${side}"></slot>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<div class="staged">
      ${backdrop('arena')}
      <header>${this.renderPlate(0)}<slot name="heading"></slot>${this.renderPlate(1)}</header>
      ${SIDES.map((side) => this.renderCorner(side))}
      <footer><slot name="caption"></slot></footer>
    </div>`;
  }
}
