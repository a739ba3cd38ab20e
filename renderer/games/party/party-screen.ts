import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import quillIcon from '~icons/game-icons/scroll-quill';
import type { Catalog } from '../../../engine/party/queries.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { busyState, emptyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import './library/library.ts';
import { loadLibrary, shownList } from './library/store.ts';
import './lobby/lobby.ts';
import './roster/character-sheet.ts';
import './roster/create-dialog.ts';
import './roster/roster-list.ts';
import { loadCatalog, loadRoster, roster, selectedEntry, selectedId } from './roster/store.ts';

@customElement('dh-party')
export class PartyScreen extends View {
  static override styles = css`
    :host {
      height: 100%;
      container-type: size;
    }
    .layout {
      display: grid;
      grid-template-columns: var(--side, clamp(228px, 22%, 340px)) minmax(0, 1fr);
      align-items: start;
      gap: var(--space-3);
      max-width: 1700px;
      min-height: 100%;
      margin-inline: auto;
      padding: 0 var(--space-4) var(--space-4);
    }
    .layout:has(dh-library) {
      --side: clamp(296px, 26%, 400px);
    }
    dh-roster,
    dh-library {
      position: sticky;
      top: 0;
      height: max(380px, 100cqh - var(--space-4));
    }
    dh-party-lobby {
      align-self: stretch;
    }
    @media (max-width: 700px) {
      .layout {
        grid-template-columns: minmax(0, 1fr);
      }
      dh-roster,
      dh-library {
        position: static;
        order: 1;
      }
    }
  `;

  @state() private creating = false;

  private readonly loading = new Task(this, {
    args: () => [],
    task: async () => (await Promise.all([loadCatalog(), loadRoster(), loadLibrary()]))[0],
  });

  constructor() {
    super();
    roster.watch(this);
    selectedId.watch(this);
    shownList.watch(this);
    useShortcuts(this, () => [{ keys: ['N'], label: 'New character', run: () => (this.creating = true) }]);
  }

  private renderParty(catalog: Catalog): TemplateResult {
    const entry = selectedEntry();
    return html`<div class="layout">
        ${shownList.value ? html`<dh-library .catalog=${catalog} .list=${shownList.value}></dh-library>` : html`<dh-roster @create=${() => (this.creating = true)}></dh-roster>`}
        <dh-party-lobby .catalog=${catalog}>
          ${
            entry
              ? keyed(entry.id, html`<dh-character-sheet .entry=${entry} .catalog=${catalog}></dh-character-sheet>`)
              : html`<div class="card">
                  ${emptyState(quillIcon, 'A blank sheet', 'The character you select appears here, with their stats and pack.')}
                </div>`
          }
        </dh-party-lobby>
      </div>
      ${this.creating ? html`<dh-create-character .catalog=${catalog} @close=${() => (this.creating = false)}></dh-create-character>` : ''}`;
  }

  override render(): unknown {
    return this.loading.render({
      pending: () => busyState('Calling the roll…'),
      error: (error) => failedState('The roster could not be loaded', error),
      complete: (catalog) => this.renderParty(catalog),
    });
  }
}
