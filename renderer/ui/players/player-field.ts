import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import peopleIcon from '~icons/lucide/users';
import { nameClash, nameKey, sameName } from '../../../engine/core/seats.ts';
import { call } from '../bridge.ts';
import { textField } from '../fields.ts';
import { icon } from '../icon.ts';
import { View } from '../view.ts';

/** The saved names, as a menu beside a field. It fires `pick`. */
@customElement('dh-player-menu')
export class PlayerMenu extends View {
  static override styles = css`
    :host {
      display: contents;
    }
    .menu {
      position: relative;
      flex: none;
      align-self: start;
      /* A screen that hides the field's label sets this to 0. */
      margin-top: var(--label-height, calc(var(--text-s) * 1.4 + var(--space-1)));
    }
    select {
      width: 52px;
    }
    .icon {
      position: absolute;
      top: 50%;
      left: 9px;
      translate: 0 -50%;
      color: var(--ink);
      pointer-events: none;
    }
  `;

  @property() label = '';
  @property() value = '';
  @property({ attribute: false }) others: string[] = [];
  @state() private names: string[] = [];

  override async firstUpdated(): Promise<void> {
    const remembered = this.value;
    const known = await call('players.names', null);
    if (!known.ok) return;
    this.names = known.value.names;
    // A lobby remembers its last names, and one may have been changed since.
    const change = known.value.former.find(({ was }) => sameName(was, remembered));
    if (change && this.value === remembered) this.emit('pick', change.now ?? '');
  }

  override render(): unknown {
    const free = this.names.filter((name) => !this.others.some((other) => sameName(name, other)));
    const pick = (event: Event): void => this.emit('pick', free[(event.target as HTMLSelectElement).selectedIndex - 1]);
    return html`<div class="menu" ?hidden=${free.length === 0}>
      <select aria-label=${this.label} title="Saved players" .selectedIndex=${live(0)} @change=${pick}>
        <option hidden></option>
        ${free.map((name) => html`<option>${name}</option>`)}
      </select>
      ${icon(peopleIcon)}
    </div>`;
  }
}

export interface PlayerField {
  label: string;
  value: string;
  /** The name that a blank field stands for. */
  placeholder: string;
  /** The names in the other seats, which this one may not take. */
  others?: string[];
  error?: string;
  change(name: string): void;
}

/** Why a field's name cannot join the other seats, if it cannot. */
function clashOf({ value, placeholder, others = [] }: PlayerField): string | undefined {
  const name = nameKey(value) === '' ? placeholder : value;
  return nameClash([...others.filter((other) => sameName(other, name)), name]);
}

/** A person's seat: type a name, or choose a saved one. Playing under a new name saves it. */
export function playerField(field: PlayerField): TemplateResult {
  return html`<div class="row tight">
    <div class="grow">${textField({ ...field, error: field.error ?? clashOf(field) })}</div>
    <dh-player-menu
      label="Saved players for ${field.label.replace(/['’]s name$/, '')}"
      .value=${field.value}
      .others=${field.others ?? []}
      @pick=${({ detail }: CustomEvent<string>) => field.change(detail)}
    ></dh-player-menu>
  </div>`;
}
