import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { CatalogEntry } from '../../../../../engine/pokemon/teams/sim/catalog.ts';
import { onSubmit, textField } from '../../../../ui/fields.ts';
import { View } from '../../../../ui/view.ts';
import '../../scene/sprite.ts';
import { search } from './search.ts';

/** Fires `pick` with a species. */
@customElement('dh-team-species')
export class SpeciesGrid extends View {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: var(--space-2);
      min-height: 0;
    }
    .grid {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
      gap: 6px;
      overflow: auto;
      padding: 5px;
    }
    button {
      flex-direction: column;
      gap: 0;
      min-height: 76px;
      padding: var(--space-1);
      font-size: var(--text-s);
    }
  `;

  @property({ attribute: false }) species: CatalogEntry[] = [];
  @property() label = '';
  @state() private typed = '';

  override firstUpdated(): void {
    this.shadowRoot?.querySelector('input')?.focus();
  }

  override render(): TemplateResult {
    const found = search(this.species, this.typed, ({ types }) => types);
    const [best] = found;
    return html`<form @submit=${onSubmit(() => best && this.emit('pick', best))}>
        ${textField({ label: this.label, placeholder: 'Search by name or type', value: this.typed, change: (typed) => (this.typed = typed) })}
      </form>
      ${found.length === 0 ? html`<p class="soft" role="status">No Kanto Pokémon has that name or type.</p>` : ''}
      <div class="grid">
        ${found.map(
          (entry) =>
            html`<button @click=${() => this.emit('pick', entry)}>
              <dh-sprite .number=${entry.number} .types=${entry.types}></dh-sprite>${entry.name}
            </button>`,
        )}
      </div>`;
  }
}
