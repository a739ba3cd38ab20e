import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import workshopIcon from '~icons/lucide/wrench';
import { capitalize, formatNumber } from '../../../../engine/core/words.ts';
import type { PetView, StandardView } from '../../../../preload/games/pets.ts';
import { attempt } from '../../../ui/bridge.ts';
import { icon } from '../../../ui/icon.ts';
import { go } from '../../../ui/route.ts';
import { View } from '../../../ui/view.ts';
import { stateColours } from '../state-colours.ts';
import './diagram.ts';
import { exportButton } from './export.ts';

/** A real pet's diagram, with the reason for its state. */
@customElement('dh-pet-machine')
export class MachinePanel extends View {
  static override styles = [
    stateColours,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: clamp(4px, 0.8vh, 12px);
      }
      dh-pet-diagram {
        flex: 1;
      }
      .why {
        align-content: center;
        min-height: calc(2.6em + 4px);
        padding: 2px 10px;
        border-radius: var(--radius-s);
        background: var(--state-soft);
        font-size: clamp(0.78rem, 1.05vw, 1.1rem);
        line-height: 1.3;
      }
    `,
  ];

  @property({ attribute: false }) standard!: StandardView;
  @property({ attribute: false }) view!: PetView;

  private renderWhy(): TemplateResult {
    const { pet, lastChange, lastTick } = this.view;
    return html`<div class="why ${pet.state}">
      <p>
        ${
          lastChange
            ? html`<b>${capitalize(lastChange.from)} → ${lastChange.to}:</b> ${lastChange.why}`
            : html`<b>Starts ${pet.state}.</b> The lowest number that applies wins.`
        }
      </p>
      ${lastTick && lastTick.from === lastTick.to ? html`<p><b>Stays ${lastTick.to}:</b> ${lastTick.why}</p>` : ''}
    </div>`;
  }

  override render(): TemplateResult {
    const { id, pet, age, lastChange, lastTick } = this.view;
    return html`<dh-pet-diagram
        .diagram=${this.standard.diagram}
        .state=${pet.state}
        .taken=${lastTick}
        .earlier=${lastChange}
      ></dh-pet-diagram>
      ${this.renderWhy()}
      <div class="row tight">
        <span class="grow small soft number">Tick ${formatNumber(age)}</span>
        ${exportButton((format) => attempt('pets.export', { id, format }))}
        <button class="small" @click=${() => go('pet', 'workshop')}>${icon(workshopIcon)} Workshop</button>
      </div>`;
  }
}
