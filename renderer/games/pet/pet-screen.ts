import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Diagram } from '../../../engine/pet/diagram.ts';
import { request } from '../../ui/bridge.ts';
import { settings } from '../../ui/settings.ts';
import { busyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import './machine/chart.ts';
import './machine/diagram.ts';
import './living-room.ts';
import { paceFields } from './pace.ts';
import './pet-list.ts';
import { selectedPet } from './selection.ts';
import { household, loadPets } from './store.ts';
import './welcome.ts';

@customElement('dh-pet')
export class PetScreen extends View {
  static override styles = css`
    :host {
      height: 100%;
    }
    .layout {
      max-width: 1800px;
      min-height: 100%;
      margin-inline: auto;
      padding: 2px var(--space-4) var(--space-3);
    }
    div.layout {
      display: grid;
      grid-template-columns: minmax(0, 1fr) clamp(300px, 35%, 620px);
      gap: var(--space-3);
    }
    .stack {
      gap: var(--space-2);
    }
    dh-pet-living-room,
    dh-pet-chart {
      flex: 1;
    }
    dh-pet-diagram {
      flex: 1.9;
    }
    @media (max-width: 760px) {
      div.layout {
        grid-template-columns: minmax(0, 1fr);
      }
      dh-pet-diagram {
        min-height: 320px;
      }
    }
  `;

  private readonly loading = new Task(this, {
    args: () => [],
    task: async () => (await Promise.all([request('pets.diagram', null), loadPets()]))[0],
  });

  constructor() {
    super();
    household.watch(this);
    settings.watch(this);
  }

  private renderPets(diagram: Diagram): TemplateResult {
    const view = selectedPet();
    if (!view) return html`<dh-pet-welcome class="layout"></dh-pet-welcome>`;
    return html`<div class="layout">
      <div class="stack">
        <dh-pet-list .household=${household.value} .selected=${view.id}></dh-pet-list>
        <dh-pet-living-room .view=${view} .full=${diagram.full}></dh-pet-living-room>
      </div>
      <div class="stack">
        ${paceFields(view)}
        <dh-pet-diagram .diagram=${diagram} .view=${view}></dh-pet-diagram>
        <dh-pet-chart .diagram=${diagram} .view=${view}></dh-pet-chart>
      </div>
    </div>`;
  }

  override render(): unknown {
    return this.loading.render({
      pending: () => busyState('Opening the door…'),
      error: (error) => failedState('Your pets could not be loaded', error),
      complete: (diagram) => this.renderPets(diagram),
    });
  }
}
