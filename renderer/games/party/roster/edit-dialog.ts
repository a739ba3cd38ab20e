import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Edit } from '../../../../engine/party/edit.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { CharacterClass, Race } from '../../../../engine/party/tables.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { query } from '../../../ui/bridge.ts';
import '../../../ui/dialog.ts';
import { numberField, onSubmit, selectField, namedOptions } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';
import { at, roster } from './store.ts';

const NUMBERS = { level: 'Level', experience: 'Experience', hp: 'Health', maxHp: 'Maximum health' };

@customElement('dh-edit-character')
export class EditDialog extends View {
  static override styles = css`
    :host {
      display: contents;
    }
    dh-dialog {
      --width: 560px;
    }
    .fields {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      align-items: start;
      gap: var(--space-3);
    }
  `;

  @property({ attribute: false }) entry!: RosterEntry;
  @property({ attribute: false }) catalog!: Catalog;
  @state() private changes: Partial<Edit> = {};
  @state() private error = '';

  private readonly faults = new Task(this, {
    args: () => [this.changes],
    task: () => query('party', 'checkEdit', this.edit),
  });

  private get edit(): Edit {
    const { name, inventory, notes, ...editable } = this.entry.character;
    return { ...editable, ...this.changes };
  }

  private set(changes: Partial<Edit>): void {
    this.changes = { ...this.changes, ...changes };
    this.error = '';
  }

  private async save(): Promise<void> {
    const { edit } = this;
    if (Object.keys(await query('party', 'checkEdit', edit)).length > 0) {
      return this.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    }
    this.error = await roster.submit('roster.edit', { ...at(this.entry), edit });
    if (!this.error) this.emit('close');
  }

  override render(): TemplateResult {
    const { edit, catalog } = this;
    const faults = this.faults.value ?? {};
    const races = namedOptions(Object.keys(catalog.races) as Race[]);
    const classes = namedOptions(Object.keys(catalog.classes) as CharacterClass[]);
    const number = (key: keyof typeof NUMBERS): TemplateResult =>
      numberField({
        label: NUMBERS[key],
        value: edit[key],
        error: faults[key],
        change: (value) => this.set({ [key]: value }),
      });
    return html`<dh-dialog heading="Edit ${this.entry.character.name}" @close=${() => this.emit('close')}>
      <form id="edit" class="stack" novalidate @submit=${onSubmit(() => this.save())}>
        <div class="fields">
          ${selectField({ label: 'Race', value: edit.race, options: races, change: (race) => this.set({ race }) })}
          ${selectField({ label: 'Class', value: edit.class, options: classes, change: (kind) => this.set({ class: kind }) })}
          ${number('level')} ${number('hp')} ${number('maxHp')} ${number('experience')}
          ${catalog.stats.map((stat) =>
            numberField({
              label: capitalize(stat),
              value: edit.stats[stat],
              error: faults[`stats.${stat}`],
              change: (value) => this.set({ stats: { ...edit.stats, [stat]: value } }),
            }),
          )}
        </div>
        <p class="soft small">The numbers are kept as typed: a new race, class or level does not adjust them.</p>
        <p class="error" role="alert" .textContent=${this.error}></p>
      </form>
      <button slot="actions" @click=${() => this.emit('close')}>Cancel</button>
      <button slot="actions" class="primary" form="edit">Save changes</button>
    </dh-dialog>`;
  }
}
