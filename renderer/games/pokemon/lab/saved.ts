import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import trashIcon from '~icons/lucide/trash-2';
import type { Situation } from '../../../../engine/pokemon/teams/situation/model.ts';
import type { SavedPosition } from '../../../../preload/games/lab.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { iconButton } from '../../../ui/icon.ts';
import { askForName } from '../../../ui/name-dialog.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { advanceTo, savedPositions } from './store.ts';

export async function askToSave(situation: Situation): Promise<void> {
  const saved = await askForName({
    heading: 'Save this position',
    value: situation.squads.map(({ team, active }) => team[active].member.species).join(' against '),
    effect: () => ({ action: 'Save' }),
    save: (name) => savedPositions.call('lab.save', { name, situation }),
  });
  if (saved) toast('The position was saved.');
}

async function remove({ id, name }: SavedPosition): Promise<void> {
  if (await savedPositions.change('lab.delete', { id }))
    toast(`${name} was deleted.`, { undo: () => savedPositions.change('lab.undelete', { id }) });
}

/** The saved positions, newest first. It fires `close`. */
@customElement('dh-saved-positions')
export class SavedPositions extends View {
  constructor() {
    super();
    savedPositions.watch(this);
  }

  private renderPosition(position: SavedPosition): TemplateResult {
    const open = (): void => {
      advanceTo(position.situation);
      this.emit('close');
    };
    return html`<li class="row tight">
      <button class="grow" @click=${open}><span class="clip">${position.name}</span></button>
      ${iconButton(trashIcon, `Delete ${position.name}`, () => remove(position))}
    </li>`;
  }

  override render(): TemplateResult {
    const positions = savedPositions.value.toReversed();
    return html`<dh-dialog heading="Saved positions" @close=${() => this.emit('close')}>
      <div class="stack">
        <ul class="stack tight">
          ${positions.map((position) => this.renderPosition(position))}
        </ul>
        <p class="small soft">
          ${positions.length === 0 ? 'You have saved none yet.' : ''} A position that was copied as text can be pasted
          on any screen.
        </p>
      </div>
    </dh-dialog>`;
  }
}

export async function showSaved(): Promise<void> {
  if (!(await savedPositions.change('lab.positions', null))) return;
  await showDialog((close) => html`<dh-saved-positions @close=${() => close()}></dh-saved-positions>`);
}
