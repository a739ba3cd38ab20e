import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Stage } from '../../../../engine/pet/growth.ts';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { COATS, creature, SIZES } from './creature.ts';
import type { Pose } from './faces.ts';
import { Frames, type Liveliness } from './frames.ts';
import { motions } from './motions.ts';
import { paint } from './paint.ts';
import { poses } from './poses.ts';
import { BALL, basket, bowl, feeder, propStyles, RAYS, SIGNS } from './props.ts';
import { reactions } from './reactions.ts';
import { SCENERY, sceneryStyles } from './scenery.ts';
import { tricks } from './tricks.ts';

const WHOLE_VIEW = '20 10 560 380';
const closeView = (x: number): string => `${x - 165} 60 330 300`;
const FLOOR = 342;
const CALM_POSES: Pose[] = ['bored', 'sleeping', 'puzzled'];

export type Thing = 'pet' | 'ball' | 'bowl';

/** Where a pose puts the creature and the ball, and how the ball moves. */
interface Staging {
  x: number;
  /** Null while the pose itself holds the ball. */
  ball: [number, number] | null;
  motion?: string;
}

const USUAL: Staging = { x: 310, ball: [520, 338] };
const STAGING: Partial<Record<Pose, Staging>> = {
  eating: { x: 262, ball: [520, 338] },
  hungry: { x: 300, ball: [520, 338] },
  refusing: { x: 310, ball: [462, 318], motion: 'spurned' },
  playing: { x: 280, ball: [418, 122], motion: 'tossed' },
  bored: { x: 318, ball: [530, 350] },
  sleeping: { x: 318, ball: [530, 350] },
  balance: { x: 310, ball: null },
  chasing: { x: 400, ball: [530, 338], motion: 'thrown' },
  fetched: { x: 290, ball: null },
};

const place = (x: number, y: number): string => vars({ x: `${x}px`, y: `${y}px` });

/** The creature at home, as a picture that `label` describes. If it is `touchable`, it fires `touch` with a Thing. */
@customElement('dh-pet-room')
export class Room extends View {
  static override styles = [
    paint,
    poses,
    motions,
    tricks,
    reactions,
    propStyles,
    sceneryStyles,
    css`
      :host {
        position: relative;
        overflow: hidden;
        border-radius: var(--radius);
      }
      div,
      svg {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
      }
      /* A layer of its own, so that no frame paints the scenery again. With "transform" it would blur on resizing. */
      :host(:not([still])) .moving {
        will-change: opacity;
      }
      svg {
        pointer-events: none;
      }
      :host([touchable]) .thing {
        cursor: pointer;
        pointer-events: auto;
      }
      .placed {
        translate: var(--x) var(--y);
        transition: translate calc(var(--beat) * 2) ease-out;
      }
    `,
  ];

  @property() pose: Pose = 'waiting';
  @property() label = '';
  @property({ type: Number }) coat = 0;
  /** How full the bowl is, from 0 to 1. */
  @property({ type: Number }) food = 0;
  @property({ type: Boolean }) toy = false;
  @property() stage: Stage = 'baby';
  /** How many the feeder holds, or null for a room without one. */
  @property({ attribute: false }) meals: number | null = null;
  @property({ type: Boolean, reflect: true }) still = false;
  /** Only the middle of the room, for a small picture. */
  @property({ type: Boolean }) close = false;
  @property({ type: Boolean }) touchable = false;
  /** The pose is a passing act, and worth every frame. */
  @property({ type: Boolean }) acting = false;
  @property({ type: Boolean }) radiant = false;
  /** The pet's age in ticks. Each tick is a frame too. */
  @property({ type: Number }) tick = 0;

  constructor() {
    super();
    this.addController(new Frames(this));
  }

  get liveliness(): Liveliness {
    return this.acting ? 'smooth' : CALM_POSES.includes(this.pose) ? 'calm' : 'resting';
  }

  private thing(thing: Thing, drawing: SVGTemplateResult): SVGTemplateResult {
    return svg`<g class="thing" data-thing=${thing} data-repeats @click=${() => this.emit('touch', thing)}>${drawing}</g>`;
  }

  private renderBall({ ball, motion = '' }: Staging): SVGTemplateResult | '' {
    if (!ball || !this.toy) return '';
    return svg`<g class="placed" .style=${place(...ball)}>
      ${motion === 'tossed' || motion === 'thrown' ? '' : svg`<ellipse class="shadow" cy="26" rx="28" ry="6" />`}
      <g class="ball ${motion}">${this.thing('ball', BALL)}</g>
    </g>`;
  }

  override render(): TemplateResult {
    const { pose, stage, meals } = this;
    const staging = STAGING[pose] ?? USUAL;
    const view = this.close ? closeView(staging.x) : WHOLE_VIEW;
    return html`<div role="img" aria-label=${this.label} .style=${vars({ coat: COATS[this.coat].hue })}>
      <svg viewBox=${view} aria-hidden="true">
        ${SCENERY}
        ${meals === null ? '' : svg`<g transform="translate(54 346)">${this.thing('bowl', feeder(meals))}</g>`}
        <g transform="translate(108 368)">${this.thing('bowl', bowl(this.food))}</g>
        ${this.touchable ? svg`<g transform="translate(528 300)">${this.thing('ball', basket(!this.toy))}</g>` : ''}
      </svg>
      <svg class="moving" viewBox=${view} aria-hidden="true">
        <g class="placed" .style=${place(staging.x, FLOOR)}>
          <g transform="scale(${SIZES[stage].whole})">
            ${this.radiant ? RAYS : ''}${this.thing('pet', creature(pose, stage))}${SIGNS[pose]}
          </g>
        </g>
        ${this.renderBall(staging)}
      </svg>
    </div>`;
  }
}
