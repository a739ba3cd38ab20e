import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import type { PetState } from '../../../../engine/pet/pet.ts';
import type { PetView, StandardView } from '../../../../preload/games/pets.ts';
import { vars } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { stateColours } from '../state-colours.ts';
import { STATE_ICONS } from '../state-icons.ts';

/** Ticks in one state, from the sample at `start` to the one at `end`. */
interface Spell {
  state: PetState;
  start: number;
  end: number;
}

function spellsOf(history: PetView['history']): Spell[] {
  const spells: Spell[] = [];
  for (let end = 1; end < history.length; end++) {
    const last = spells.at(-1);
    if (last?.state === history[end].state) last.end = end;
    else spells.push({ state: history[end].state, start: end - 1, end });
  }
  return spells;
}

/** Recent nutrition, over a band for each spell in a state. */
@customElement('dh-pet-chart')
export class NutritionChart extends View {
  static override styles = [
    stateColours,
    css`
      :host {
        display: grid;
      }
      .card {
        gap: var(--space-1);
        padding: var(--space-2) var(--space-3) var(--space-3);
      }
      h2 {
        font-size: var(--text-m);
      }
      .plot {
        position: relative;
        flex: 1;
        min-height: 68px;
        margin-left: 2.3em;
        border-radius: 4px;
        background: var(--sunken);
        font-size: clamp(0.72rem, 0.8vw, 0.9rem);
      }
      .bands {
        display: flex;
        height: 100%;
      }
      .band {
        container-type: inline-size;
        width: calc(var(--share) * 100%);
        overflow: hidden;
        border-top: 3px solid var(--state);
        background: var(--state-soft);
        color: var(--state);
        font-weight: 650;
        text-align: center;
        white-space: nowrap;
      }
      @container (width < 62px) {
        .name {
          display: none;
        }
      }
      @container (width < 16px) {
        .icon {
          display: none;
        }
      }
      .scale {
        position: absolute;
        inset: 22px 0 2px;
      }
      svg.trace {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: visible;
        fill: none;
        stroke: var(--ink);
        stroke-width: 2;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .trace * {
        vector-effect: non-scaling-stroke;
      }
      .hunger {
        stroke: var(--bad);
        stroke-width: 1.2;
        stroke-dasharray: 4 5;
      }
      .now {
        stroke-width: 8;
      }
      .level {
        position: absolute;
        right: calc(100% + 5px);
        bottom: calc(var(--share) * 100%);
        line-height: 0;
      }
      /* In a low window the diagram needs the heading's line, so the heading moves beside the plot. */
      @media (max-height: 660px) {
        .card {
          position: relative;
          padding-block: var(--space-2);
        }
        .spread {
          position: absolute;
          inset: 0 auto 0 6px;
          justify-content: center;
          writing-mode: sideways-lr;
        }
        .plot {
          margin-left: 38px;
        }
        .spread h2 {
          font-size: var(--text-s);
        }
        .spread span {
          display: none;
        }
      }
      @media (forced-colors: active) {
        .band {
          border-right: 1px dotted;
        }
        svg.trace,
        .hunger {
          stroke: CanvasText;
        }
      }
    `,
  ];

  @property({ attribute: false }) standard!: StandardView;
  @property({ attribute: false }) view!: PetView;

  private describe(spells: Spell[]): string {
    const { history, pet } = this.view;
    const told = spells.map(
      ({ state, start, end }) =>
        `${state} for ${plural(end - start, 'tick')}, from ${history[start].nutrition} to ${history[end].nutrition}`,
    );
    const past = told.length > 0 ? `Oldest first: ${told.join('; ')}.` : 'No tick has passed yet.';
    return `Nutrition is ${pet.nutrition}; the hunger line is at ${this.standard.hungerLine}. ${past}`;
  }

  private renderTrace(): TemplateResult {
    const { full, hungerLine, chartTicks } = this.standard;
    const points = this.view.history.map(({ nutrition }, index) => `${index} ${full - nutrition}`);
    // A Companion eats the moment it is fed, between ticks.
    points.push(`${points.length - 1} ${full - this.view.pet.nutrition}`);
    const level = (value: number, kind: string): TemplateResult =>
      html`<span class="level number ${kind}" .style=${vars({ share: value / full })}>${value}</span>`;
    return html`<div class="scale">
      ${level(full, 'soft')}${level(hungerLine, 'bad')}${level(0, 'soft')}
      <svg class="trace" viewBox="0 0 ${chartTicks} ${full}" preserveAspectRatio="none">
        ${svg`<path class="hunger" d="M0 ${full - hungerLine}H${chartTicks}" />
          <path d="M${points.join('L')}" />
          <path class="now" d="M${points.at(-1)}h0" />`}
      </svg>
    </div>`;
  }

  override render(): TemplateResult {
    const { chartTicks, hungerLine } = this.standard;
    const spells = spellsOf(this.view.history);
    return html`<section class="card stack" aria-labelledby="heading">
      <div class="row spread">
        <h2 id="heading">Nutrition</h2>
        <span class="small soft">${chartTicks} ticks · hungry below ${hungerLine}</span>
      </div>
      <div class="plot" role="img" aria-label=${this.describe(spells)}>
        <div class="bands">
          ${spells.map(
            ({ state, start, end }) =>
              html`<div class="band ${state}" title=${state} .style=${vars({ share: (end - start) / chartTicks })}>
                ${icon(STATE_ICONS[state])} <span class="name">${state}</span>
              </div>`,
          )}
        </div>
        ${this.renderTrace()}
      </div>
    </section>`;
  }
}
