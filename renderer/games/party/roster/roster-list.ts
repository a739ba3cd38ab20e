import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import masterIcon from '~icons/game-icons/rule-book';
import scrollIcon from '~icons/game-icons/scroll-unfurled';
import openIcon from '~icons/lucide/folder-open';
import plusIcon from '~icons/lucide/plus';
import { formatNumber } from '../../../../engine/core/words.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { textField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { emptyState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { shownList } from '../library/store.ts';
import { heroPortrait } from '../figures.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import { describeKind } from './stat-block.ts';
import { roster, selectedEntry, selectedId } from './store.ts';

const SEARCH_FROM = 9;

@customElement('dh-roster')
export class RosterList extends View {
  static override styles = [
    css`
      .card {
        height: 100%;
        padding: var(--space-3);
        gap: var(--space-2);
      }
      ul {
        flex: 1 1 0;
        min-height: 120px;
        margin-inline: -6px;
        padding: 3px 6px;
        overflow-y: auto;
      }
      li {
        height: 50px;
        padding-right: 10px;
        border-radius: 10px;
        content-visibility: auto;
      }
      li:has([aria-current='true']) {
        background: var(--accent-soft);
        outline: 2px solid transparent;
        outline-offset: -2px;
        box-shadow: inset 3px 0 var(--accent);
      }
      li button {
        justify-content: start;
        height: 100%;
        padding-inline: var(--space-2) 0;
        outline-offset: -3px;
        text-align: start;
        --figure: 44px;
      }
      li button.quiet:hover {
        background: none;
      }
      li .clip {
        display: block;
        line-height: 1.25;
      }
      li .small {
        font-weight: 450;
      }
      .state {
        padding: var(--space-2);
      }
    `,
  ];

  @state() private search = '';

  constructor() {
    super();
    roster.watch(this);
    selectedId.watch(this);
  }

  private async toggle(id: string, inParty: boolean, box: HTMLInputElement): Promise<void> {
    const changed = await roster.change('roster.place', { id, place: inParty ? null : roster.value.party.length });
    if (!changed) box.checked = inParty;
  }

  private renderEntry(entry: RosterEntry, isSelected: boolean, inParty: boolean): TemplateResult {
    const { id, character, battle } = entry;
    const condition = battle
      ? 'In a battle'
      : character.hp === 0
        ? 'Passed out'
        : `Level ${character.level} ${character.class}`;
    return html`<li class="row tight">
      <button class="quiet grow" aria-current=${isSelected} @click=${() => selectedId.set(id)}>
        ${heroPortrait(entry)}
        <span class="grow"
          ><span class="clip">${character.name}</span> <span class="clip small soft">${condition}</span></span
        >
      </button>
      <input
        type="checkbox"
        aria-label="${character.name} in the party"
        title="In the party"
        .checked=${live(inParty)}
        @change=${(event: Event) => this.toggle(id, inParty, event.target as HTMLInputElement)}
      />
    </li>`;
  }

  private renderList(): TemplateResult {
    const { entries, party } = roster.value;
    if (entries.length === 0)
      return emptyState(scrollIcon, 'Nobody yet', 'Make a character, or open, drop or paste .txt sheets.');
    const isSearchable = entries.length >= SEARCH_FROM;
    const words = isSearchable ? this.search.toLowerCase().split(' ') : [];
    const found = entries.filter(({ character }) =>
      words.every((word) => `${character.name} ${describeKind(character)}`.toLowerCase().includes(word)),
    );
    const selected = selectedEntry()?.id;
    const row = (entry: RosterEntry): unknown => {
      const marks = [entry.id === selected, party.includes(entry.id)] as const;
      return guard([entry.revision, JSON.stringify(entry.look), ...marks], () => this.renderEntry(entry, ...marks));
    };
    return html` ${isSearchable ? textField({ label: 'Find a character', value: this.search, change: (search) => (this.search = search) }) : ''}
      ${found.length === 0 ? html`<p class="soft small">Nobody matches.</p>` : ''}
      <ul aria-label="Characters">
        ${repeat(found, ({ id }) => id, row)}
      </ul>`;
  }

  override render(): TemplateResult {
    return html`<section class="card stack" aria-labelledby="heading">
      <div class="row spread">
        <h2 id="heading">Roster</h2>
        <span class="chip">${formatNumber(roster.value.entries.length)}</span>
      </div>
      ${this.renderList()}
      <button @click=${() => this.emit('create')}>${icon(plusIcon)} New character</button>
      <button @click=${SHEET_COMMANDS['open-sheets']}>${icon(openIcon)} Open sheets…</button>
      <button @click=${() => shownList.set('monsters')}>${icon(masterIcon)} Game master</button>
    </section>`;
  }
}
