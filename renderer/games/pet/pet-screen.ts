import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { PetView, StandardView } from '../../../preload/games/pets.ts';
import { request } from '../../ui/bridge.ts';
import { segments, type Option } from '../../ui/fields.ts';
import { settings } from '../../ui/settings.ts';
import { busyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import './machine/chart.ts';
import './machine/panel.ts';
import './companion/diary.ts';
import './living-room.ts';
import { paceField } from './pace.ts';
import './pet-list.ts';
import { selectedPet } from './selection.ts';
import { household, loadPets } from './store.ts';
import './welcome.ts';

type Panel = 'machine' | 'diary';

const PANELS: Option<Panel>[] = [
  { value: 'machine', content: 'State machine' },
  { value: 'diary', content: 'Diary' },
];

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
      grid-template-columns: minmax(0, 1fr) clamp(320px, 40%, 660px);
      gap: var(--space-3);
    }
    .stack {
      gap: var(--space-2);
    }
    .stack > dh-toasts {
      margin-top: calc(var(--space-2) * -1);
    }
    dh-pet-living-room,
    dh-pet-chart,
    dh-pet-machine,
    dh-pet-diary {
      flex: 1;
    }
    .panel {
      flex: 4;
      gap: clamp(4px, 0.8vh, 12px);
      padding: var(--space-2) var(--space-3);
    }
    .panel .segments {
      padding: 0;
      border-width: 0 0 1px;
      border-radius: 0;
      background: none;
    }
    .panel .segments > .option {
      padding-block: 0 2px;
      border-radius: 0;
      color: var(--ink-soft);
      font-family: var(--font-display);
      font-size: 1.0625rem;
    }
    .panel .segments > .option:has(:checked) {
      border-bottom: 3px solid var(--accent);
      background: none;
      color: var(--ink);
    }
    @media (max-width: 760px) {
      div.layout {
        grid-template-columns: minmax(0, 1fr);
      }
      .panel {
        min-height: 420px;
      }
    }
  `;

  private readonly loading = new Task(this, {
    args: () => [],
    task: async () => (await Promise.all([request('pets.standard', null), loadPets()]))[0],
  });

  /** For each pace, so that a Companion opens on its diary. */
  @state() private panels: Record<PetView['pace'], Panel> = { classic: 'machine', companion: 'diary' };

  constructor() {
    super();
    household.watch(this);
    settings.watch(this);
  }

  private renderPanel(standard: StandardView, view: PetView): TemplateResult {
    const panel = this.panels[view.pace];
    const change = (chosen: Panel): unknown => (this.panels = { ...this.panels, [view.pace]: chosen });
    return html`<div class="panel card stack">
        ${segments({ label: 'Show', hideLabel: true, value: panel, options: PANELS, change })}
        ${
          panel === 'machine'
            ? html`<dh-pet-machine .standard=${standard} .view=${view}></dh-pet-machine>`
            : html`<dh-pet-diary .view=${view}></dh-pet-diary>`
        }
      </div>
      ${panel === 'machine' ? html`<dh-pet-chart .standard=${standard} .view=${view}></dh-pet-chart>` : ''}`;
  }

  private renderPets(standard: StandardView): TemplateResult {
    const view = selectedPet();
    if (!view) return html`<dh-pet-welcome class="layout"></dh-pet-welcome>`;
    return html`<div class="layout">
      <div class="stack">
        <dh-pet-list .household=${household.value} .selected=${view.id}></dh-pet-list>
        <dh-pet-living-room .view=${view} .full=${standard.full}></dh-pet-living-room>
      </div>
      <div class="stack"><dh-toasts beside></dh-toasts>${paceField(view)} ${this.renderPanel(standard, view)}</div>
    </div>`;
  }

  override render(): unknown {
    return this.loading.render({
      pending: () => busyState('Opening the door…'),
      error: (error) => failedState('Your pets could not be loaded', error),
      complete: (standard) => this.renderPets(standard),
    });
  }
}
