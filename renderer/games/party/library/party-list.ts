import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import friendsIcon from '~icons/game-icons/three-friends';
import saveIcon from '~icons/lucide/bookmark-plus';
import deleteIcon from '~icons/lucide/trash-2';
import { listOf } from '../../../../engine/core/words.ts';
import type { Saved, SavedParty } from '../../../../preload/games/library.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { emptyState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { heroPortrait } from '../figures.ts';
import { entriesOf, roster } from '../roster/store.ts';
import { rowStyles } from './rows.ts';
import { gatherParty, saveParty } from './saving.ts';
import { deleteFrom, library } from './store.ts';

/** The parties saved by name. Choosing one makes it the party. */
@customElement('dh-party-list')
export class PartyList extends View {
  static override styles = [rowStyles];

  constructor() {
    super();
    library.watch(this);
    roster.watch(this);
  }

  private renderParty(saved: Saved<SavedParty>): TemplateResult {
    const { id, name } = saved;
    const members = entriesOf(saved.members);
    const names = listOf(members.map(({ character }) => character.name)) || 'All have left the roster';
    const isShown = members.length > 0 && members.map((member) => member.id).join() === roster.value.party.join();
    return html`<li class="row tight">
      <button
        class="entry quiet grow"
        aria-current=${isShown}
        ?disabled=${members.length === 0}
        @click=${() => isShown || gatherParty(saved)}
      >
        ${members.length > 0 ? heroPortrait(members[0]) : ''}
        <span class="grow">
          <span class="clip">${name}</span> <span class="clip small soft" title=${names}>${names}</span>
        </span>
      </button>
      ${iconButton(deleteIcon, `Delete ${name}`, () => deleteFrom('parties', id, name))}
    </li>`;
  }

  override render(): TemplateResult {
    const { parties } = library.value;
    return html`${
        parties.length === 0
          ? emptyState(friendsIcon, 'None saved yet', 'Name the present party, to gather it again in one click.')
          : html`<ul aria-label="Saved parties">
              ${repeat(
                parties,
                ({ id }) => id,
                (saved) => this.renderParty(saved),
              )}
            </ul>`
      }
      <button ?disabled=${roster.value.party.length === 0} @click=${saveParty}>
        ${icon(saveIcon)} Name this party…
      </button>`;
  }
}
