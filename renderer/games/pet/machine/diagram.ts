import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { capitalize, formatNumber } from '../../../../engine/core/words.ts';
import type { Arrow, Diagram } from '../../../../engine/pet/diagram.ts';
import type { PetState } from '../../../../engine/pet/pet.ts';
import type { PetView } from '../../../../preload/games/pets.ts';
import { View } from '../../../ui/view.ts';
import { stateColours } from '../state-colours.ts';
import { arrowPath, BOX, centreOf, loopPath, type Point } from './geometry.ts';

/** The engine's state table as boxes and arrows, with the pet's place in it. */
@customElement('dh-pet-diagram')
export class StateDiagram extends View {
  static override styles = [
    stateColours,
    css`
      :host {
        display: grid;
      }
      .card {
        gap: clamp(4px, 1vh, 16px);
        padding: var(--space-3);
      }
      svg {
        flex: 1 1 0;
        width: 100%;
        min-height: 150px;
        contain: size;
        text-anchor: middle;
      }
      .arrow {
        fill: none;
        stroke: var(--edge);
        stroke-width: 1.2;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .arrow.earlier {
        stroke: var(--state);
        stroke-width: 2.4;
      }
      .arrow.taken {
        stroke: var(--state);
        stroke-width: 3.6;
        animation: pulse calc(var(--beat) * 3) ease-out;
      }
      rect {
        fill: var(--state-soft);
        stroke: var(--state);
        stroke-opacity: 0.4;
        transition: fill var(--beat);
      }
      text {
        fill: var(--ink);
        font-size: 12px;
      }
      text.display {
        font-size: 14.5px;
      }
      .current rect {
        fill: var(--state);
        stroke-width: 7;
      }
      .current text {
        fill: var(--paper);
      }
      .why {
        align-content: center;
        min-height: calc(2.8em + 12px);
        padding: 6px 10px;
        border-radius: var(--radius-s);
        background: var(--state-soft);
        font-size: clamp(0.78rem, 1.05vw, 1.1rem);
      }
      @keyframes pulse {
        from {
          stroke-width: 6;
        }
      }
    `,
  ];

  @property({ attribute: false }) diagram!: Diagram;
  @property({ attribute: false }) view!: PetView;

  private centre(state: PetState): Point {
    const { states } = this.diagram;
    return centreOf(
      states.findIndex((row) => row.state === state),
      states.length,
    );
  }

  private renderArrow({ from, to }: Arrow, kind = ''): SVGTemplateResult {
    const path = from === to ? loopPath(this.centre(to)) : arrowPath(this.centre(from), this.centre(to));
    return svg`<path class="arrow ${kind} ${to}" data-from=${from} data-to=${to} d=${path} />`;
  }

  private renderState({ state, when }: Diagram['states'][number], index: number): SVGTemplateResult {
    const { x, y } = this.centre(state);
    const { width, height } = BOX;
    return svg`<g class="${state} ${state === this.view.pet.state ? 'current' : ''}" transform="translate(${x} ${y})">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="12" />
      <text class="display" y="-2">${index + 1}. ${capitalize(state)}</text>
      <text y="13">${when}</text>
    </g>`;
  }

  private describe(): string {
    const { states, arrows } = this.diagram;
    const rows = states.map(({ state, when }) => {
      const onward = arrows.filter(({ from, to }) => from === state && to !== state).map(({ to }) => to);
      return `${capitalize(state)}: ${when}; leads to ${onward.join(', ')}.`;
    });
    return `State diagram, now at ${this.view.pet.state}. The first state that applies wins. ${rows.join(' ')}`;
  }

  private renderWhy(): TemplateResult {
    const { pet, lastChange, lastTick } = this.view;
    return html`<div class="why ${pet.state}">
      <p>
        ${
          lastChange
            ? html`<b>${capitalize(lastChange.from)} → ${lastChange.to}:</b> ${lastChange.why}`
            : html`<b>Starts ${pet.state}.</b> The first that applies wins.`
        }
      </p>
      ${lastTick && lastTick.from === lastTick.to ? html`<p><b>Stays ${lastTick.to}:</b> ${lastTick.why}</p>` : ''}
    </div>`;
  }

  override render(): TemplateResult {
    const { age, lastChange, lastTick } = this.view;
    return html`<section class="card stack" aria-labelledby="heading">
      <div class="row spread">
        <h2 id="heading">State machine</h2>
        <span class="small soft number">Tick ${formatNumber(age)}</span>
      </div>
      <svg viewBox="-168 -98 336 196" role="img" aria-label=${this.describe()}>
        ${this.diagram.arrows.map((arrow) => this.renderArrow(arrow))}
        ${lastChange && this.renderArrow(lastChange, 'earlier')}
        ${lastTick && keyed(age, this.renderArrow(lastTick, 'taken'))}
        ${this.diagram.states.map((row, index) => this.renderState(row, index))}
      </svg>
      ${this.renderWhy()}
    </section>`;
  }
}
