import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { plural } from '../../../../engine/core/words.ts';
import { defaultName } from '../../../../engine/core/seats.ts';
import { SIDES } from '../../../../engine/core/sides.ts';
import type { Species } from '../../../../engine/pokemon/species.ts';
import { query } from '../../../ui/bridge.ts';
import '../../../ui/dialog.ts';
import { View } from '../../../ui/view.ts';
import '../scene/sprite.ts';
import { typeChips } from '../scene/types.ts';
import { facts, factStyles } from './facts.ts';

/** All the species in a dialog. It fires `pick` with a side and a name, and `close`. */
@customElement('dh-pokedex')
export class Pokedex extends View {
  static override styles = [
    factStyles,
    css`
      dh-dialog {
        --width: 1500px;
      }
      input {
        flex: 0 1 26em;
      }
      .species-list {
        height: max(150px, 100vh - 206px);
        margin-top: var(--space-2);
        overflow-y: auto;
      }
      .grid {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
        gap: var(--space-2);
      }
      .entry {
        padding: var(--space-2);
        box-shadow: none;
        content-visibility: auto;
        contain-intrinsic-size: auto 170px;
      }
      dh-sprite {
        --size: 94px;
      }
      button[aria-pressed='true']::before {
        content: '✓' / '';
        margin-right: -5px;
      }
      .picks {
        gap: var(--space-1);
      }
    `,
  ];

  @property({ attribute: false }) dex: Species[] = [];
  /** By side. */
  @property({ attribute: false }) chosen: (string | undefined)[] = [];
  @property({ type: Boolean }) locked = false;
  @state() private typed = '';

  private readonly found = new Task(this, {
    args: () => [this.typed],
    task: ([typed]) => query('pokemon', 'search', typed),
  });

  private renderEntry(species: Species): TemplateResult {
    const { number, name, types } = species;
    const pick = (side: number): TemplateResult =>
      html`<button
        class="small"
        aria-label="P${side + 1}: ${name}"
        title="Choose for player ${side + 1}"
        aria-pressed=${this.chosen[side] === name}
        ?disabled=${this.locked}
        @click=${() => this.emit('pick', { side, name })}
      >
        P${side + 1}
      </button>`;
    return html`<li class="entry card stack tight">
      <div class="row tight">
        <dh-sprite .number=${number} .types=${types}></dh-sprite>
        <div class="stack tight grow">
          <h3 class="clip">${name}</h3>
          ${typeChips(types)}
          <div class="picks row tight">${SIDES.map(pick)}<span class="soft small number">#${number}</span></div>
        </div>
      </div>
      ${guard([species], () => facts(species))}
    </li>`;
  }

  override render(): TemplateResult {
    const shown = this.found.value?.map((number) => this.dex[number - 1]) ?? this.dex;
    const close = (): void => this.emit('close');
    return html`<dh-dialog heading="All Pokémon" @close=${close}>
      <div class="row tight">
        <input
          type="search"
          autofocus
          maxlength="60"
          aria-label="Search"
          placeholder="Search by name, number, type or move"
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
        />
        <p class="soft small" role="status">${plural(shown.length, 'species', 'species')}, at level 50</p>
      </div>
      <div class="species-list" role="group" aria-label="Species" tabindex="0">
        ${shown.length === 0 ? html`<p class="state soft">Nothing matches. Try a name, a number, a type or a move.</p>` : ''}
        <ul class="grid">
          ${repeat(
            shown,
            ({ number }) => number,
            (species) => this.renderEntry(species),
          )}
        </ul>
      </div>
      <p slot="actions" class="grow">
        ${SIDES.map((side) => `${defaultName(side)}: ${this.chosen[side] ?? 'not chosen'}`).join(' · ')}
      </p>
      <button slot="actions" class="primary" @click=${close}>Done</button>
    </dh-dialog>`;
  }
}
