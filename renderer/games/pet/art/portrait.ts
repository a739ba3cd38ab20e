import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Stage } from '../../../../engine/pet/growth.ts';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { COATS, creature, SIZES } from './creature.ts';
import type { Pose } from './faces.ts';
import { paint } from './paint.ts';
import { poses } from './poses.ts';

/** The creature alone and still, as decoration. Set --size. */
@customElement('dh-pet-portrait')
export class Portrait extends View {
  static override styles = [
    paint,
    poses,
    css`
      :host {
        flex: none;
      }
      svg {
        display: block;
        width: var(--size, 36px);
        overflow: visible;
      }
    `,
  ];

  @property() pose: Pose = 'waiting';
  @property() stage: Stage = 'baby';
  @property({ type: Number }) coat = 0;

  override render(): TemplateResult {
    return html`<svg viewBox="-130 -240 280 260" aria-hidden="true" .style=${vars({ coat: COATS[this.coat].hue })}>
      <g transform="scale(${0.45 + SIZES[this.stage].whole / 2})">${creature(this.pose, this.stage)}</g>
    </svg>`;
  }
}
