import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { vars } from '../format.ts';
import { View } from '../view.ts';
import { backdrop, backdropStyles, type Backdrop } from './backdrop.ts';

/** One of those in a tableau. All three are percentages of its width, and `up` is from its bottom edge. */
export interface Placing {
  across: number;
  up: number;
  width: number;
  /** Sized by `--figure`. */
  picture: TemplateResult;
}

/** A still scene that fills its box, as on a card of the home screen. The later ones stand in front. */
@customElement('dh-tableau')
export class Tableau extends View {
  static override styles = [
    backdropStyles,
    css`
      .staged {
        height: 100%;
        overflow: hidden;
        border-radius: 0;
        container-type: size;
      }
      .staged > div {
        /* In a low box its height is what limits them. */
        --unit: min(1cqw, 1.15cqh);
        --figure: calc(var(--width) * var(--unit));
        position: absolute;
        bottom: calc(var(--up) * var(--unit) + max(0px, 100cqh - 100cqw) * 0.3);
        left: calc(var(--across) * 1%);
        translate: -50%;
      }
    `,
  ];

  @property() place: Backdrop = 'meadow';
  @property({ attribute: false }) cast: Placing[] = [];

  override render(): TemplateResult {
    return html`<div class="staged" aria-hidden="true">
      ${backdrop(this.place)}
      ${this.cast.map(({ picture, ...where }) => html`<div .style=${vars(where)}>${picture}</div>`)}
    </div>`;
  }
}

export function tableau(place: Backdrop, cast: Placing[]): TemplateResult {
  return html`<dh-tableau .place=${place} .cast=${cast}></dh-tableau>`;
}
