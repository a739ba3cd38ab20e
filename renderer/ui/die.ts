import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { animate } from './motion.ts';
import { View } from './view.ts';

/** How long a throw takes at normal speed. */
export const THROW_MS = 520;

/** The filled places of a three by three grid, by face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PLACES = [...Array(9).keys()];

/** Outlines and facets in a box of 100, for dice of up to so many sides. */
const SHAPES: [most: number, outline: string, facets: string][] = [
  [3, 'M50 3a47 47 0 1 0 .1 0Z', 'M50 12a38 38 0 1 0 .1 0Z'],
  [4, 'M50 -4 103 88H-3Z', ''],
  [10, 'M50 0 100 52 50 100 0 52Z', 'M50 0 82 64 50 82 18 64ZM50 82V100M82 64 100 52M18 64 0 52'],
  [12, 'M50 0 99 36 80 95H20L1 36Z', 'M50 14 85 40 72 83H28L15 40Z'],
  [20, 'M50 0 95 25V75L50 100 5 75V25Z', 'M50 12 88 74H12ZM5 25 50 12 95 25 88 74 50 100 12 74Z'],
  [Infinity, 'M30 2H70L98 30V70L70 98H30L2 70V30Z', 'M35 13H65L87 35V65L65 87H35L13 65V35Z'],
];

/** A die, sized by --die: a cube with pips for six sides, and a numbered shape for the rest. */
@customElement('dh-die')
export class Die extends View {
  static override styles = css`
    :host {
      --size: var(--die, 48px);
      --ivory: #fffaf0;
      --pip: #2a2119;
      flex: none;
      width: var(--size);
      height: var(--size);
      perspective: calc(var(--size) * 8);
    }
    :host([tone='good']) {
      --ivory: var(--gold);
    }
    :host([tone='bad']) {
      --ivory: #d8362b;
      --pip: #fff;
    }
    .body {
      position: relative;
      height: 100%;
      transform: translateZ(calc(var(--size) / -2));
      transform-style: preserve-3d;
    }
    .body > * {
      position: absolute;
      inset: 0;
      transform: var(--turn,) translateZ(calc(var(--size) / 2));
      backface-visibility: hidden;
    }
    .face {
      display: grid;
      grid-template: repeat(3, 1fr) / repeat(3, 1fr);
      padding: 13%;
      border-radius: 17%;
      background: var(--ivory);
      box-shadow:
        inset 0 calc(var(--size) * -0.06) calc(var(--size) * 0.06) rgb(90 55 10 / 0.28),
        0 calc(var(--size) * 0.06) calc(var(--size) * 0.12) rgb(0 0 0 / 0.4);
    }
    .face:nth-child(2) {
      --turn: rotateX(180deg);
    }
    .face:nth-child(3) {
      --turn: rotateX(90deg);
    }
    .face:nth-child(4) {
      --turn: rotateX(-90deg);
    }
    .face:nth-child(5) {
      --turn: rotateY(90deg);
    }
    .face:nth-child(6) {
      --turn: rotateY(-90deg);
    }
    .pip {
      margin: 11%;
      border-radius: 50%;
      background: var(--pip);
    }
    svg {
      overflow: visible;
      filter: drop-shadow(0 3px 0 rgb(0 0 0 / 0.3));
      stroke-linejoin: round;
    }
    .outline {
      fill: var(--ivory);
      stroke: var(--ivory);
      stroke-width: 4;
    }
    .facets {
      fill: none;
      stroke: rgb(90 55 10 / 0.25);
      stroke-width: 1.5;
    }
    text {
      fill: var(--pip);
      font: 750 36px var(--font-body);
      text-anchor: middle;
    }
    .unrolled {
      --ivory: rgb(255 255 255 / 0.12);
      --pip: rgb(255 255 255 / 0.12);
    }
    .unrolled .face {
      box-shadow: none;
    }
    @media (forced-colors: active) {
      .body {
        forced-color-adjust: none;
      }
      .face {
        outline: 1px solid CanvasText;
      }
      .outline {
        stroke: CanvasText;
      }
      .unrolled {
        --ivory: Canvas;
        --pip: Canvas;
      }
    }
  `;

  /** Null leaves an empty place for a die that has not been rolled. */
  @property({ attribute: false }) face: number | null = null;
  @property({ type: Number }) sides = 6;
  @property({ reflect: true }) tone: 'plain' | 'good' | 'bad' = 'plain';
  @query('.body') private body?: HTMLElement;
  @query('text') private number?: SVGElement;

  /** Throws the die so that it lands on its face. */
  tumble(): void {
    const spin = (): number => (Math.random() < 0.5 ? -1 : 1) * (200 + 200 * Math.random());
    const [x, y] = this.sides === 6 ? [spin(), spin()] : [0, 0];
    const pose = (share: number, lift: number): Keyframe => ({
      translate: `${-70 * share}% ${-lift}%`,
      transform: `translateZ(calc(var(--size) / -2)) rotateX(${x * share}deg) rotateY(${y * share}deg) rotateZ(${-300 * share}deg)`,
    });
    // A number would give the throw away, so it shows only as the die comes to rest.
    animate(this.number, [{ opacity: 0 }, { opacity: 0, offset: 0.9 }, { opacity: 1 }], THROW_MS, 'linear');
    animate(this.body, [pose(1, 45), pose(0.45, 0), pose(0.18, 12), pose(0, 0)], THROW_MS);
  }

  private renderCube(front: number): TemplateResult[] {
    // Opposite faces add up to 7.
    const faces = this.face === null ? [front] : [...new Set([front, 7 - front, 1, 6, 2, 5, 3, 4])];
    return faces.map(
      (face) =>
        html`<div class="face">
          ${PLACES.map((place) => html`<i class=${PIPS[face - 1].includes(place) ? 'pip' : ''}></i>`)}
        </div>`,
    );
  }

  private renderShape(): TemplateResult {
    const [, outline, facets] = SHAPES.find(([most]) => this.sides <= most) ?? SHAPES[0];
    return html`<svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="outline" d=${outline} />
      <path class="facets" d=${facets} />
      <text x="50" y="65">${this.face}</text>
    </svg>`;
  }

  override render(): TemplateResult {
    const { face, sides } = this;
    const label = face === null ? `d${sides}, not rolled` : `d${sides} showing ${face}`;
    return html`<div class="body ${face === null ? 'unrolled' : ''}" role="img" aria-label=${label}>
      ${sides === 6 ? this.renderCube(face ?? 5) : this.renderShape()}
    </div>`;
  }
}

export function tumbleDice(root: ParentNode, selector = 'dh-die'): void {
  for (const die of root.querySelectorAll<Die>(selector)) void die.updateComplete.then(() => die.tumble());
}
