import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { COATS, creature } from './creature.ts';
import type { Pose } from './faces.ts';
import { motions } from './motions.ts';
import { paint } from './paint.ts';
import { poses } from './poses.ts';
import { BALL, bowl, propStyles, SIGNS } from './props.ts';
import { SCENERY, sceneryStyles } from './scenery.ts';

const FLOOR = 342;

/** Where each pose puts the creature and the ball, and how the ball moves. */
const STAGING: Record<Pose, { x: number; ball: [number, number]; motion?: string }> = {
  waiting: { x: 310, ball: [520, 338] },
  eating: { x: 262, ball: [520, 338] },
  hungry: { x: 300, ball: [520, 338] },
  refusing: { x: 310, ball: [462, 318], motion: 'spurned' },
  playing: { x: 280, ball: [418, 122], motion: 'tossed' },
  bored: { x: 318, ball: [530, 350] },
};

const place = (x: number, y: number): string => vars({ x: `${x}px`, y: `${y}px` });

/** The creature at home, as a picture that `label` describes. */
@customElement('dh-pet-room')
export class Room extends View {
  static override styles = [
    paint,
    poses,
    motions,
    propStyles,
    sceneryStyles,
    css`
      :host {
        position: relative;
        overflow: hidden;
        border-radius: var(--radius);
      }
      :host([still]) {
        --loops: paused;
      }
      svg {
        position: absolute;
        width: 100%;
        height: 100%;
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

  private renderBall(): SVGTemplateResult {
    const { ball, motion = '' } = STAGING[this.pose];
    return svg`<g class="placed" .style=${place(...ball)}>
      ${motion === 'tossed' ? '' : svg`<ellipse class="shadow" cy="26" rx="28" ry="6" />`}
      <g class="ball ${motion}">${BALL}</g>
    </g>`;
  }

  override render(): TemplateResult {
    const { pose } = this;
    return html`<svg
      viewBox="20 10 560 380"
      role="img"
      aria-label=${this.label}
      .style=${vars({ coat: COATS[this.coat].hue })}
    >
      ${SCENERY}
      <g class="placed" .style=${place(STAGING[pose].x, FLOOR)}>${creature(pose)}${SIGNS[pose]}</g>
      <g transform="translate(108 368)">${bowl(this.food)}</g>
      ${this.toy ? this.renderBall() : ''}
    </svg>`;
  }
}
