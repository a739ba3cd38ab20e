import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import editIcon from '~icons/lucide/pencil';
import plusIcon from '~icons/lucide/plus';
import removeIcon from '~icons/lucide/x';
import type { Note } from '../../../../engine/party/character.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import '../../../ui/dialog.ts';
import { onSubmit, textField } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { PAGE, ruledListStyles, showMore } from './ruled-list.ts';
import { at, entriesOf, roster } from './store.ts';

/** The lines of a sheet that the rules do not use, such as "AC: 15". */
@customElement('dh-notes')
export class Notes extends View {
  static override styles = ruledListStyles;

  @property({ attribute: false }) entry!: RosterEntry;
  /** The note being written, and its place, which for a new one is the end. */
  @state() private draft: (Note & { place: number }) | null = null;
  @state() private error = '';
  @state() private shown = PAGE;

  private get notes(): Note[] {
    return this.entry.character.notes ?? [];
  }

  private async save({ place, ...note }: Note & { place: number }): Promise<void> {
    const notes = this.notes.toSpliced(place, 1, note);
    this.error = await roster.submit('roster.setNotes', { ...at(this.entry), notes });
    if (!this.error) this.draft = null;
  }

  private async removeNote(place: number): Promise<void> {
    const { entry, notes } = this;
    const note = this.notes[place];
    const undo = (): unknown => {
      const [now = entry] = entriesOf([entry.id]);
      const restored = (now.character.notes ?? []).toSpliced(place, 0, note);
      return roster.change('roster.setNotes', { ...at(now), notes: restored });
    };
    if (await roster.change('roster.setNotes', { ...at(entry), notes: notes.toSpliced(place, 1) })) {
      toast(`${entry.character.name}’s note “${note.label}” was removed.`, { undo });
    }
  }

  private renderDraft(draft: Note & { place: number }): TemplateResult {
    const close = (): void => void ([this.draft, this.error] = [null, '']);
    const set = (changes: Partial<Note>): void => void ([this.draft, this.error] = [{ ...draft, ...changes }, '']);
    return html`<dh-dialog heading=${draft.place < this.notes.length ? 'Edit note' : 'New note'} @close=${close}>
      <form id="note" class="stack" @submit=${onSubmit(() => this.save(draft))}>
        ${textField({ label: 'Label', value: draft.label, placeholder: 'For example, AC', autofocus: true, error: this.error, change: (label) => set({ label }) })}
        ${textField({ label: 'Text', value: draft.text, placeholder: 'For example, 15', change: (text) => set({ text }) })}
      </form>
      <button slot="actions" @click=${close}>Cancel</button>
      <button slot="actions" class="primary" form="note">Save note</button>
    </dh-dialog>`;
  }

  override render(): TemplateResult {
    const { notes } = this;
    const locked = this.entry.battle !== null;
    const add = (): void => void (this.draft = { label: '', text: '', place: notes.length });
    return html`<div class="row spread">
        <h3 class="eyebrow" id="heading">Notes</h3>
        <button class="quiet small" ?disabled=${locked} @click=${add}>${icon(plusIcon)} Add a note</button>
      </div>
      <ul class="small" aria-labelledby="heading">
        ${notes.slice(0, this.shown).map(
          (note, place) =>
            html`<li class="row tight">
              <span class="grow wrap"><b>${note.label}:</b> ${note.text}</span>
              ${iconButton(editIcon, `Edit the note ${note.label}`, () => (this.draft = { ...note, place }), locked)}
              ${iconButton(removeIcon, `Remove the note ${note.label}`, () => this.removeNote(place), locked)}
            </li>`,
        )}
      </ul>
      ${showMore(notes.length, this.shown, (shown) => (this.shown = shown))}
      ${this.draft ? this.renderDraft(this.draft) : ''}`;
  }
}
