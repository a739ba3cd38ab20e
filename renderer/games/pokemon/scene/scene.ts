import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { otherSide, type Side } from '../../../../engine/core/sides.ts';
import { vars } from '../../../ui/format.ts';
import { callout, calloutStyles } from '../../../ui/match/callout.ts';
import { animate, lunge, shake } from '../../../ui/motion.ts';
import { View } from '../../../ui/view.ts';
import { backdropImage, homeOf, type Backdrop } from './backdrops.ts';
import { burst, effectStyles, fly, motes } from './effects.ts';
import { lookClasses, lookStyles, renderLooks } from './looks.ts';
import './plate.ts';
import type { Fighter } from './plate.ts';
import './sprite.ts';
import { typeColour } from './types.ts';

export type { Fighter };

/** Words that pop up over one fighter, anew whenever `beat` changes. */
export interface Shout {
  side: Side;
  beat: number;
  text: string;
  tone: 'harm' | 'boon' | 'plain';
}

/**
 * Two fighters facing each other: side 0 near and on the left, side 1 far and on the right. Put it on `.felt` and give
 * it a height, from about 220px; all else scales with it. Slots: `status-0` and `status-1` beside the stat stages, and
 * `bench-0` and `bench-1` on the outer side of each plate. With `columns` each fighter stands on its own plate, under its
 * bench, which leaves room for more on the plates. Call the methods from a board's `leadUp` and `perform`. The
 * backdrop is the home of the first Pokémon on the far side, unless an ancestor sets --backdrop to a `backdropImage`.
 */
@customElement('dh-pokemon-scene')
export class Scene extends View {
  static override styles = [
    calloutStyles,
    effectStyles,
    lookStyles,
    css`
      :host {
        position: relative;
        min-height: 0;
        container-type: size;
      }
      .backdrop {
        position: absolute;
        inset: 0;
        border-radius: var(--radius);
        background: var(--backdrop, var(--home)) center 30% / cover;
        box-shadow: inset 0 0 0 2px rgb(0 0 0 / 0.3);
      }
      ::slotted([slot^='bench']) {
        padding: 0.2em !important;
        border-radius: 0.6em;
        background: var(--felt-deep);
      }
      .field {
        --size: min(60cqh, 36cqw);
        position: absolute;
        inset: 0 max(0px, 50cqw - 105cqh);
        font-size: clamp(14px, min(2.1cqw, 4cqh), 23px);
      }
      .spot,
      .corner {
        position: absolute;
      }
      .spot.near {
        bottom: 6%;
        left: calc(24% - var(--size) / 2);
      }
      .spot.far {
        top: max(0px, 56% - var(--size));
        right: calc(24% - var(--size) / 2);
      }
      .spot::before {
        content: '';
        position: absolute;
        inset: 82% -14% -9%;
        border-radius: 50%;
        background: radial-gradient(closest-side, rgb(255 255 255 / 0.36), rgb(255 255 255 / 0.16));
        box-shadow: 0 0.3em 0 rgb(0 0 0 / 0.22);
      }
      dh-sprite {
        position: relative;
        transform-origin: bottom;
        transition:
          opacity calc(var(--beat) * 3),
          filter calc(var(--beat) * 3);
      }
      .fainted {
        opacity: 0.4;
        filter: grayscale(1);
      }
      .burst {
        position: absolute;
        inset: 25% 10% -5%;
        border-radius: 50%;
        opacity: 0;
      }
      .spot .callout {
        top: 16%;
        font-size: 1.15em;
      }
      .corner {
        display: flex;
        flex-direction: column;
        gap: 0.3em;
        width: min(46%, 21em);
      }
      .corner.near {
        right: 2%;
        bottom: max(6px, 14% - 40px);
        flex-direction: column-reverse;
      }
      .corner.far {
        top: max(2px, 14% - 40px);
        left: 2%;
      }
      dh-plate {
        margin-top: 0.7em;
      }
      :host([columns]) .field {
        --size: min(100cqh - 10em, 32cqw);
        inset: 0.3em;
        display: grid;
        grid-template:
          'near-bench far-bench' auto
          'near far' minmax(0, 1fr)
          'near-plate far-plate' minmax(6.6em, auto)
          / 1fr 1fr;
        place-items: start center;
        column-gap: var(--space-2);
        max-width: 56em;
        margin-inline: auto;
      }
      .near {
        --spot: near;
        --plate: near-plate;
        --bench: near-bench;
      }
      .far {
        --spot: far;
        --plate: far-plate;
        --bench: far-bench;
      }
      :host([columns]) .corner {
        display: contents;
      }
      :host([columns]) .corner > slot {
        display: block;
        grid-area: var(--bench);
      }
      :host([columns]) .spot {
        position: relative;
        inset: auto;
        grid-area: var(--spot);
        align-self: end;
      }
      :host([columns]) .spot::before {
        bottom: -3%;
      }
      :host([columns]) dh-plate {
        position: relative;
        grid-area: var(--plate);
        width: min(100%, 22em);
        contain: inline-size;
      }
      /* With little height, as when zoomed in, each fighter stands beside its plate. */
      @container (max-height: 190px) {
        :host([columns]) .field {
          --size: min(100cqh - 2em, 13cqw);
          grid-template:
            'near near-bench far-bench far' auto
            'near near-plate far-plate far' minmax(0, 1fr)
            / auto 1fr 1fr auto;
          inset: 0;
          font-size: 12px;
        }
        ::slotted([slot^='bench']) {
          padding: 0 !important;
        }
        :host([columns]) .spot {
          align-self: center;
        }
        :host([columns]) dh-plate {
          margin-top: 2px;
        }
      }
    `,
  ];

  @property({ attribute: false }) fighters!: readonly [Fighter, Fighter];
  @property({ attribute: false }) shout?: Shout;
  private home?: Backdrop;

  /** The side steps toward its foe. */
  attack(side: Side): void {
    const reach = (side === 0 ? 1 : -1) * this.clientHeight * 0.18;
    lunge(this.find(side, 'dh-sprite'), reach, -reach / 3);
  }

  /** The side attacks, and a move of this type flies at its foe for `FLIGHT_MS`. */
  launch(side: Side, type?: string): void {
    const user = this.spot(side);
    const target = this.spot(otherSide(side));
    if (!user || !target) return;
    const from = user.getBoundingClientRect();
    const to = target.getBoundingClientRect();
    this.attack(side);
    fly(target, { x: from.x - to.x, y: from.y - to.y, size: to.width }, type);
  }

  /** The side is struck: by a move of this type or, without one, by poison, recoil or the like. */
  hit(side: Side, type?: string): void {
    const spot = this.spot(side);
    if (spot && type) burst(spot, type);
    const background = `radial-gradient(closest-side, #fff, ${typeColour(type)} 45%, transparent)`;
    const frames = [
      { background, opacity: 0.95, scale: 0.3 },
      { background, opacity: 0, scale: 1.5 },
    ];
    animate(this.find(side, '.burst'), frames, 420);
    shake(this.find(side, 'dh-sprite'));
  }

  /** One of the side's stats rises or falls. */
  shift(side: Side, rose: boolean): void {
    const peak = rose ? { scale: 1.14, filter: 'brightness(1.5)' } : { scale: 0.86, filter: 'brightness(0.6)' };
    animate(this.find(side, 'dh-sprite'), [{}, peak, {}], 460);
  }

  /** The side's fighter comes into the field. */
  enter(side: Side): void {
    animate(this.find(side, 'dh-sprite'), [{ scale: 0.1, filter: 'brightness(4)', offset: 0 }], 360);
  }

  private spot(side: Side): Element | null | undefined {
    return this.shadowRoot?.querySelector(`.spot.${side === 0 ? 'near' : 'far'}`);
  }

  private find(side: Side, selector: string): Element | null | undefined {
    return this.spot(side)?.querySelector(selector);
  }

  private renderSide(side: Side): TemplateResult {
    const { shout } = this;
    const fighter = this.fighters[side];
    const place = side === 0 ? 'near' : 'far';
    // Keyed, so that a newcomer's health does not drain from that of the one it replaces.
    const plate = keyed(
      `${fighter.number} ${fighter.name}`,
      html`<dh-plate .fighter=${fighter}><slot name="status-${side}"></slot></dh-plate>`,
    );
    return html`<div class="spot ${place} ${lookClasses(fighter.looks)}">
        <dh-sprite
          class=${fighter.hp > 0 ? '' : 'fainted'}
          grounded
          ?flipped=${side === 0}
          .number=${fighter.number}
          .types=${fighter.types}
        ></dh-sprite>
        ${fighter.looks ? renderLooks(fighter.looks) : ''}
        <div class="burst"></div>
        ${motes()} ${shout?.side === side ? callout(shout.beat, shout.text, shout.tone) : ''}
      </div>
      <div class="corner ${place}"><slot name="bench-${side}"></slot>${plate}</div>`;
  }

  override render(): TemplateResult {
    this.home ??= homeOf(this.fighters[1].types);
    return html`<div class="backdrop" .style=${vars({ home: backdropImage(this.home) })}></div>
      <div class="field">${this.renderSide(0)}${this.renderSide(1)}</div>`;
  }
}
