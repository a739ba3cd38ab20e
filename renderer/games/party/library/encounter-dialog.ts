import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { sameName } from '../../../../engine/core/seats.ts';
import type { Treasure } from '../../../../engine/party/encounters/model.ts';
import type { Saved, SavedEncounter } from '../../../../preload/games/library.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { onSubmit, textField } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';
import { line, sameEnemies } from '../lobby/line.ts';
import { textArea } from '../text-area.ts';
import { library, shownList } from './store.ts';

export const typedTreasure = (treasure: Treasure = []): string =>
  treasure.map(({ item, count }) => `${count} ${item}`).join('\n');

const namesakeOf = (name: string): Saved<SavedEncounter> | undefined =>
  library.value.encounters.find((saved) => sameName(saved.name, name));

/** Keeps the present line under a name, with its notes and treasure. */
@customElement('dh-encounter-dialog')
export class EncounterDialog extends View {
  @property() name = '';
  @property() notes = '';
  @property() treasure = '';
  @state() private error = '';

  private async save(): Promise<void> {
    const { name, notes, treasure } = this;
    const { enemies } = line.value;
    this.error = await library.submit('library.saveEncounter', {
      id: namesakeOf(name)?.id ?? null,
      name,
      enemies,
      notes,
      treasure,
    });
    if (this.error) return;
    line.set({ ...line.value, name: namesakeOf(name)?.name ?? name });
    shownList.set('encounters');
    this.emit('close');
  }

  override render(): TemplateResult {
    const namesake = namesakeOf(this.name);
    const replaces = namesake && !sameEnemies(namesake.enemies, line.value.enemies);
    const close = (): void => this.emit('close');
    return html`<dh-dialog heading="Save the encounter" @close=${close}>
      <form id="encounter" class="stack" @submit=${onSubmit(() => this.save())}>
        ${textField({ label: 'Name', value: this.name, autofocus: true, change: (name) => (this.name = name) })}
        ${textArea({ label: 'Notes', value: this.notes, change: (notes) => (this.notes = notes) })}
        ${textArea({ label: 'Treasure', value: this.treasure, placeholder: '50 gold\n2 small health potions', change: (treasure) => (this.treasure = treasure) })}
        <p class="small" role="status">
          ${replaces ? 'You have saved one of this name. It goes to Recently deleted, unless you type another name.' : ''}
        </p>
        <p class="error" role="alert" .textContent=${this.error}></p>
      </form>
      <button slot="actions" @click=${close}>Cancel</button>
      <button slot="actions" class="primary" form="encounter">${replaces ? 'Replace' : 'Save'}</button>
    </dh-dialog>`;
  }
}

export function saveEncounter(): Promise<void> {
  const { name } = line.value;
  const saved = namesakeOf(name);
  return showDialog(
    (close) =>
      html`<dh-encounter-dialog
        .name=${name}
        .notes=${saved?.notes ?? ''}
        .treasure=${typedTreasure(saved?.treasure)}
        @close=${() => close()}
      ></dh-encounter-dialog>`,
  );
}
