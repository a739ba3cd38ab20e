import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { vars } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { PICTURES } from '../generated/art.ts';
import { typeColour, typeIcon } from './types.ts';

/** Small species are enlarged half-way to this many dots, so that they stay smaller without getting lost. */
const LARGE = 46;

/**
 * A species' picture by Pokédex number, or the emblem of its types in a build without art. It fills a square of --size,
 * faces left unless `flipped`, and is decoration: put the name beside it. `grounded` stands it on the square's base.
 */
@customElement('dh-sprite')
export class Sprite extends View {
  static override styles = css`
    :host {
      display: grid;
      flex: none;
      grid-template: 100% / 100%;
      place-items: center;
      width: var(--size, 48px);
      height: var(--size, 48px);
      container-type: size;
    }
    :host([grounded]) {
      align-items: end;
    }
    img {
      --fit: calc(100cqw / var(--frame));
      /* Whole and half pixels keep the dots even. */
      --dot: max(round(down, var(--fit), 0.5px), min(var(--fit), 1px));
      width: calc(var(--width) * var(--dot));
      height: calc(var(--height) * var(--dot));
      image-rendering: pixelated;
    }
    :host([flipped]) img {
      scale: -1 1;
    }
    .emblem {
      display: grid;
      place-items: center;
      width: 76cqw;
      height: 76cqw;
      border-radius: 50%;
      background: linear-gradient(135deg, var(--first) 50%, var(--second) 50%);
      color: #21190f;
      box-shadow:
        inset 0 0 0 3cqw rgb(255 255 255 / 0.55),
        0 0 0 1.5cqw #21190f;
      font-size: 40cqw;
    }
  `;

  @property({ type: Number }) number = 1;
  @property({ attribute: false }) types: readonly string[] = [];

  override render(): TemplateResult {
    const picture = PICTURES[this.number - 1];
    if (!picture) {
      const [first, second = first] = this.types;
      const colours = vars({ first: typeColour(first), second: typeColour(second) });
      return html`<span class="emblem" .style=${colours}>${icon(typeIcon(first))}</span>`;
    }
    const { url, width, height } = picture;
    const longest = Math.max(width, height);
    const frame = Math.max(longest, (longest + LARGE) / 2);
    return html`<img alt="" draggable="false" src=${url} .style=${vars({ width, height, frame })} />`;
  }
}
