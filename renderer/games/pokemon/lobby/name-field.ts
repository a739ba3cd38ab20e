import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Species } from '../../../../engine/pokemon/species.ts';
import { query } from '../../../ui/bridge.ts';
import { View } from '../../../ui/view.ts';
import '../scene/sprite.ts';

const MOST_OFFERED = 5;

/** A field for a species' name, which offers completions. It fires `type` with the text, and `enter`. */
@customElement('dh-species-field')
export class SpeciesField extends View {
  static override styles = css`
    .field {
      position: relative;
    }
    input {
      width: 100%;
      font: 620 1.15em var(--font-display);
    }
    input[readonly] {
      border-color: transparent;
      background: var(--sunken);
    }
    ul.card {
      position: absolute;
      inset: calc(100% + 4px) 0 auto;
      z-index: 5;
      padding: var(--space-1);
      box-shadow: var(--shadow-l);
    }
    li {
      --size: 34px;
      padding-inline: var(--space-2);
      border-radius: var(--radius-s);
      cursor: pointer;
    }
    li:hover,
    li[aria-selected='true'] {
      background: var(--accent);
      color: var(--on-accent);
    }
  `;

  @property({ attribute: false }) dex: Species[] = [];
  @property() label = '';
  @property() value = '';
  @property() error = '';
  @property({ type: Boolean }) locked = false;
  @state() private isOpen = false;
  @state() private active = -1;

  private readonly completions = new Task(this, {
    args: () => [this.value],
    task: async ([typed]): Promise<number[]> => (typed.trim() === '' ? [] : query('pokemon', 'complete', typed)),
  });

  override focus(): void {
    this.shadowRoot?.querySelector('input')?.focus();
  }

  private get offered(): Species[] {
    const numbers = this.isOpen ? (this.completions.value ?? []) : [];
    const found = numbers.slice(0, MOST_OFFERED).map((number) => this.dex[number - 1]);
    return found.length === 1 && found[0].name === this.value ? [] : found;
  }

  private type(text: string, isOpen: boolean): void {
    [this.isOpen, this.active] = [isOpen, -1];
    this.emit('type', text);
  }

  private press(event: KeyboardEvent): void {
    const { offered, active } = this;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offered.length > 0) {
      event.preventDefault();
      this.active = step > 0 ? (active + 1) % offered.length : (active > 0 ? active : offered.length) - 1;
    } else if (event.key === 'Escape') this.isOpen = false;
    else if (event.key === 'Enter') {
      event.preventDefault();
      const chosen = offered[active] ?? (offered.length === 1 ? offered[0] : undefined);
      if (chosen) return this.type(chosen.name, false);
      this.isOpen = false;
      this.emit('enter');
    }
  }

  override render(): TemplateResult {
    const { offered, active } = this;
    const option = ({ number, name, types }: Species, index: number): TemplateResult =>
      html`<li
        id="offer-${index}"
        class="row tight"
        role="option"
        aria-selected=${index === active}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => this.type(name, false)}
      >
        <dh-sprite .number=${number} .types=${types}></dh-sprite>${name}
      </li>`;
    return html`<div class="field">
      <input
        type="text"
        role="combobox"
        autocomplete="off"
        maxlength="60"
        placeholder="Name a Pokémon"
        aria-label=${this.label}
        aria-autocomplete="list"
        aria-controls="offers"
        aria-expanded=${offered.length > 0}
        aria-activedescendant=${offered[active] ? `offer-${active}` : nothing}
        aria-invalid=${this.error !== ''}
        aria-describedby="error"
        ?readonly=${this.locked}
        .value=${live(this.value)}
        @input=${(event: Event) => this.type((event.target as HTMLInputElement).value, true)}
        @keydown=${this.press}
        @blur=${() => (this.isOpen = false)}
      />
      <p class="error" id="error" role="alert" .textContent=${this.error}></p>
      <ul id="offers" class="card" role="listbox" aria-label="Completions" ?hidden=${offered.length === 0}>
        ${offered.map(option)}
      </ul>
    </div>`;
  }
}
