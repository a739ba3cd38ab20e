import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import backIcon from '~icons/lucide/arrow-left';
import addIcon from '~icons/lucide/plus';
import checkIcon from '~icons/lucide/scale';
import undoIcon from '~icons/lucide/undo-2';
import type { WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import { attempt, request } from '../../../ui/bridge.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import { go } from '../../../ui/route.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { busyState, failedState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { askChoice } from '../choices.ts';
import '../machine/diagram.ts';
import { exportButton } from '../machine/export.ts';
import { check } from './comparison.ts';
import { editRow } from './row-editor.ts';
import './row-list.ts';
import { setMachine, workshop } from './store.ts';
import './trial.ts';

const undo = (): unknown => workshop.change('petWorkshop.undo', null);

async function startAgain({ examples }: WorkshopView): Promise<void> {
  const choices = examples.map(({ machine, ...words }) => ({ value: machine, ...words }));
  const machine = await askChoice('Start again from…', choices);
  if (machine) await setMachine(machine);
}

/** A machine of the player's own, a pet that runs on it, and its diagram. */
@customElement('dh-pet-workshop')
export class WorkshopScreen extends View {
  static override styles = css`
    :host {
      height: 100%;
    }
    .layout {
      display: grid;
      grid-template: minmax(206px, 2fr) minmax(260px, 3fr) / minmax(0, 1fr) minmax(0, 1.08fr);
      gap: var(--space-2) var(--space-3);
      max-width: 1800px;
      height: 100%;
      margin-inline: auto;
      padding: 2px var(--space-4) var(--space-3);
    }
    .card {
      gap: var(--space-2);
      padding: var(--space-3);
    }
    .editor {
      grid-row: span 2;
    }
    dh-pet-rows {
      flex: 1 1 0;
      overflow: auto;
    }
    .actions {
      position: sticky;
      bottom: 0;
      padding-block: var(--space-1);
      background: var(--paper);
    }
    .actions > * {
      flex: 1;
    }
    .picture {
      gap: 0;
      padding: var(--space-1);
    }
    dh-pet-diagram {
      flex: 1;
    }
    @media (max-width: 760px), (max-height: 460px) {
      .layout {
        grid-template: auto 260px 360px / minmax(0, 1fr);
        height: auto;
      }
      .editor {
        grid-row: auto;
      }
      dh-pet-rows {
        flex: none;
      }
    }
  `;

  private readonly loading = new Task(this, {
    args: () => [],
    task: async () => workshop.set(await request('petWorkshop.get', null)),
  });

  constructor() {
    super();
    workshop.watch(this);
    useShortcuts(this, () => [
      { keys: ['C'], label: 'Check against the standard machine', run: check },
      { keys: ['A'], label: 'Add a row', run: () => editRow(null) },
      { keys: ['Z'], label: 'Undo the last change', run: undo },
    ]);
  }

  private renderEditor(view: WorkshopView): TemplateResult {
    return html`<section class="editor card stack" aria-labelledby="heading">
      <div class="row">
        <h2 id="heading" class="grow">Workshop</h2>
        <button class="quiet small" @click=${() => go('pet')}>${icon(backIcon)} Back to your pets</button>
      </div>
      <p class="small soft">At each tick, the first row that applies decides. Your real pets are not affected.</p>
      <dh-pet-rows .view=${view}></dh-pet-rows>
      <div class="row">
        <button class="small" aria-disabled=${!view.canUndo} data-repeats @click=${undo}>${icon(undoIcon)} Undo</button>
        <button class="small" @click=${() => startAgain(view)}>Start again…</button>
        ${exportButton((format) => attempt('petWorkshop.export', { format }))}
      </div>
      <div class="actions row tight">
        <button class="large" @click=${() => editRow(null)}>
          ${icon(addIcon)} Add a row <kbd aria-hidden="true">A</kbd>
        </button>
        <button class="primary large" title="Compares it with the standard machine" ${takeFocus()} @click=${check}>
          ${icon(checkIcon)} Check <kbd aria-hidden="true">C</kbd>
        </button>
      </div>
    </section>`;
  }

  private renderWorkshop(view: WorkshopView): TemplateResult {
    const { pet, last } = view.trial;
    const taken = last && last.row >= 0 ? { from: last.from, to: pet.state } : null;
    return html`<div class="layout">
      ${this.renderEditor(view)}
      <dh-pet-trial .view=${view}></dh-pet-trial>
      <div class="picture card stack">
        <dh-pet-diagram .diagram=${view.diagram} .state=${pet.state} .taken=${taken}></dh-pet-diagram>
      </div>
    </div>`;
  }

  override render(): unknown {
    return this.loading.render({
      pending: () => busyState('Opening the workshop…'),
      error: (error) => failedState('The workshop could not be opened', error),
      complete: () => workshop.value && this.renderWorkshop(workshop.value),
    });
  }
}
