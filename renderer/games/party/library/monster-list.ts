import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import openIcon from '~icons/lucide/folder-open';
import plusIcon from '~icons/lucide/plus';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { settings } from '../../../ui/settings.ts';
import { View } from '../../../ui/view.ts';
import { addEnemy } from '../lobby/line.ts';
import { portrait, portraitStyles } from '../portrait.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import { showMonster } from './monster-dialog.ts';
import { rowStyles } from './rows.ts';
import { describeMonster, library, pickedMonsters, pickMonsters } from './store.ts';

/** The bestiary: the player's own monsters, the newest first, and then the shipped ones. */
@customElement('dh-monster-list')
export class MonsterList extends View {
  static override styles = [portraitStyles, rowStyles];

  @property({ attribute: false }) catalog!: Catalog;
  @state() private search = '';

  constructor() {
    super();
    library.watch(this);
    settings.watch(this);
  }

  private async create(): Promise<void> {
    await showMonster(this.catalog, null);
    this.search = '';
    this.renderRoot.querySelector('ul')?.scrollTo(0, 0);
  }

  private renderMonster(kind: string, picked: string[]): TemplateResult {
    const monster = library.value.monsters[kind];
    const [name, isPicked] = [capitalize(monster.name), picked.includes(kind)];
    return html`<li class="row tight">
      <input
        type="checkbox"
        aria-label="${name} in suggestions"
        title="Use in suggestions"
        .checked=${live(isPicked)}
        @change=${() => pickMonsters(isPicked ? picked.filter((other) => other !== kind) : [...picked, kind])}
      />
      <button class="entry quiet grow" @click=${() => showMonster(this.catalog, kind)}>
        ${portrait(monster.portrait)}
        <span class="grow">
          <span class="clip">${name}</span> <span class="clip small soft">${describeMonster(monster)}</span>
        </span>
      </button>
      <button
        class="square small"
        data-repeats
        aria-label="Add ${name} to the line"
        title="Add to the line"
        @click=${() => addEnemy(kind)}
      >
        ${icon(plusIcon)}
      </button>
    </li>`;
  }

  override render(): TemplateResult {
    const { own, shipped, monsters } = library.value;
    const all = [...own.toReversed(), ...shipped];
    const picked = Object.keys(pickedMonsters(this.catalog));
    const found = all.filter((kind) => monsters[kind].name.toLowerCase().includes(this.search.trim().toLowerCase()));
    const isAll = picked.length === all.length;
    return html`<input
        type="search"
        aria-label="Find a monster"
        placeholder="Find a monster"
        .value=${live(this.search)}
        @input=${({ target }: Event) => (this.search = (target as HTMLInputElement).value)}
      />
      <div class="row tight spread small">
        <p class="soft">Suggestions use the ${picked.length} ticked.</p>
        <button class="quiet small" @click=${() => pickMonsters(isAll ? [] : all)}>
          ${isAll ? 'Tick none' : 'Tick all'}
        </button>
      </div>
      ${found.length === 0 ? html`<p class="soft small">No monster matches.</p>` : ''}
      <ul aria-label="Monsters">
        ${repeat(
          found,
          (kind) => kind,
          (kind) => this.renderMonster(kind, picked),
        )}
      </ul>
      <div class="row tight">
        <button class="grow" @click=${this.create}>${icon(plusIcon)} New monster</button>
        ${iconButton(openIcon, 'Open monster sheets…', SHEET_COMMANDS['open-sheets'])}
      </div>`;
  }
}
