import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Arrow, Box, Diagram } from '../../../../engine/pet/diagram/diagram.ts';
import type { Label } from '../../../../engine/pet/diagram/labels.ts';
import { vars } from '../../../ui/format.ts';
import { View } from '../../../ui/view.ts';
import { stateColours } from '../state-colours.ts';

type Link = Pick<Arrow, 'from' | 'to'>;

const words = ({ x, y, angle, text }: Label): SVGTemplateResult =>
  svg`<text transform="translate(${x} ${y}) rotate(${angle})" y="4">${text}</text>`;

/** A machine as boxes and arrows, with a pet's place in it. */
@customElement('dh-pet-diagram')
export class StateDiagram extends View {
  static override styles = [
    stateColours,
    css`
      :host {
        position: relative;
        min-height: 190px;
      }
      svg {
        position: absolute;
        inset: 0;
        width: 100%;
        max-width: calc(var(--width) * 2px);
        height: 100%;
        margin: auto;
        text-anchor: middle;
      }
      path {
        fill: none;
        stroke: var(--state, var(--ink));
        stroke-width: 1.1;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      text,
      circle {
        fill: var(--ink);
      }
      .arrow text {
        fill: var(--state);
        font-weight: 550;
      }
      .earlier path {
        stroke-width: 2.2;
      }
      .taken path {
        stroke-width: 3.6;
      }
      .taken text {
        font-weight: 800;
      }
      rect {
        fill: var(--state-soft);
        stroke: var(--state);
        stroke-opacity: 0.4;
      }
      .current rect {
        fill: var(--state);
        stroke-width: 6;
      }
      .current text {
        fill: var(--paper);
      }
      @media (forced-colors: active) {
        g {
          --state: CanvasText !important;
          --state-soft: Canvas !important;
          --ink: CanvasText;
          --paper: Canvas;
        }
        rect {
          stroke-opacity: 1;
        }
      }
    `,
  ];

  @property({ attribute: false }) diagram!: Diagram;
  @property() state = '';
  /** The last tick, and the last one that led to another state. */
  @property({ attribute: false }) taken: Link | null = null;
  @property({ attribute: false }) earlier: Link | null = null;

  private renderArrow({ from, to, path, label }: Arrow): SVGTemplateResult {
    const is = (link: Link | null): boolean => link?.from === from && link.to === to;
    const kind = is(this.taken) ? 'taken' : is(this.earlier) ? 'earlier' : '';
    const { action } = this.diagram.boxes.find(({ state }) => state === to) ?? {};
    return svg`<g class="arrow ${kind} ${action}" data-from=${from} data-to=${to}><path d=${path} />${words(label)}</g>`;
  }

  private renderBox({ x, y, width, height, state, lines, action, does }: Box): SVGTemplateResult {
    return svg`<g class="${action ?? 'idle'} ${state === this.state ? 'current' : ''}" transform="translate(${x} ${y})">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="11" />
      ${lines.map(({ text, y }) => svg`<text class="display" y=${y} font-size=${this.diagram.sizes.name}>${text}</text>`)}
      <text y=${height / 2 - 7}>${does}</text>
    </g>`;
  }

  private describe(): string {
    const { rows, arrows, start } = this.diagram;
    const told = rows.map(({ when, state, does }, index) => {
      const onward = arrows.filter(({ from, to }) => from === state && to !== state).map(({ to }) => to);
      return `Row ${index + 1}, ${when}: ${state}, which ${does} and leads to ${onward.join(', ') || 'no other state'}.`;
    });
    return `State diagram, now at ${this.state}. It starts at ${start.state}. The first row that applies wins. ${told.join(' ')}`;
  }

  override render(): TemplateResult {
    const { frame, sizes, arrows, boxes, start } = this.diagram;
    return html`<svg
      viewBox="${frame.left} ${frame.top} ${frame.width} ${frame.height}"
      font-size=${sizes.label}
      role="img"
      aria-label=${this.describe()}
      .style=${vars({ width: frame.width })}
    >
      ${arrows.map((arrow) => this.renderArrow(arrow))}
      <g>
        <circle cx=${start.dot.x} cy=${start.dot.y} r="4" />
        <path d=${start.path} />
        ${words(start.label)}
      </g>
      ${boxes.map((box) => this.renderBox(box))}
    </svg>`;
  }
}
