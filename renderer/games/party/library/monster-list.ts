import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import openIcon from '~icons/lucide/folder-open';
import plusIcon from '~icons/lucide/plus';
import { capitalize, formatNumber, percent } from '../../../../engine/core/words.ts';
import type { Challenge } from '../../../../engine/party/forecast/sizing.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import { selectField } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { settings } from '../../../ui/settings.ts';
import { View } from '../../../ui/view.ts';
import { addEnemy } from '../lobby/line.ts';
import { monsterPortrait } from '../figures.ts';
import { combatantsOf, roster } from '../roster/store.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import { showMonster } from './monster-dialog.ts';
import { rowStyles } from './rows.ts';
import { describeMonster, library, pickedMonsters, pickMonsters } from './store.ts';

const ORDERS = [
  { value: 'newest', content: 'Newest' },
  { value: 'easiest', content: 'Easiest' },
  { value: 'hardest', content: 'Hardest' },
] as const;

function describeChallenge({ difficulty, winRate, fairCount }: Challenge): string {
  if (fairCount > 1) return `${capitalize(difficulty)} alone; ${formatNumber(fairCount)} are fair`;
  return `${capitalize(difficulty)}: ${percent(winRate, 0)} to win`;
}

/** The bestiary, with each monster's difficulty for the present party. */
@customElement('dh-monster-list')
export class MonsterList extends View {
  static override styles = [
    rowStyles,
    css`
      .finding input {
        flex: 1;
        width: 0;
      }
      .finding label {
        position: absolute;
        clip-path: inset(50%);
      }
    `,
  ];

  @property({ attribute: false }) catalog!: Catalog;
  @state() private search = '';

  @state() private order: (typeof ORDERS)[number]['value'] = 'newest';

  private readonly challenges = gameJob(
    this,
    ['party', 'challenges'],
    () => {
      const party = combatantsOf();
      return party.some(({ hp }) => hp > 0) ? { party, monsters: library.value.monsters } : undefined;
    },
    'background',
  );

  constructor() {
    super();
    roster.watch(this);
    library.watch(this);
    settings.watch(this);
  }

  private async create(): Promise<void> {
    await showMonster(this.catalog, null);
    this.search = '';
    this.renderRoot.querySelector('ul')?.scrollTo(0, 0);
  }

  /** The last figures stay while new ones are worked out, so that the list does not jump. */
  private challengeOf(kind: string): Challenge | undefined {
    return this.challenges.status === 'idle' ? undefined : this.challenges.latest?.[kind];
  }

  private sorted(kinds: string[]): string[] {
    if (this.order === 'newest') return kinds;
    const ease = (kind: string): number => {
      const { fairCount = 0, winRate = 0 } = this.challengeOf(kind) ?? {};
      return fairCount + winRate;
    };
    const { monsters } = library.value;
    const easiestFirst = kinds.toSorted((a, b) => ease(b) - ease(a) || monsters[a].hp - monsters[b].hp);
    return this.order === 'easiest' ? easiestFirst : easiestFirst.toReversed();
  }

  private renderChallenge(kind: string): unknown {
    const challenge = this.challengeOf(kind);
    if (!challenge)
      return this.challenges.status === 'running' ? html`<span class="clip small soft">Rating…</span>` : '';
    const tone = challenge.fairCount === 0 ? 'bad' : 'soft';
    return html`<span class="clip small ${tone}">${describeChallenge(challenge)}</span>`;
  }

  private renderMonster(kind: string, picked: string[]): TemplateResult {
    const monster = library.value.monsters[kind];
    const name = capitalize(monster.name);
    const isPicked = picked.includes(kind);
    return html`<li class="row tight">
      <input
        type="checkbox"
        aria-label="${name} in suggestions"
        title="Use in suggestions"
        .checked=${live(isPicked)}
        @change=${() => pickMonsters(isPicked ? picked.filter((other) => other !== kind) : [...picked, kind])}
      />
      <button class="entry quiet grow" @click=${() => showMonster(this.catalog, kind)}>
        ${monsterPortrait(monster)}
        <span class="grow">
          <span class="clip">${name}</span> <span class="clip small soft">${describeMonster(monster)}</span>
          ${this.renderChallenge(kind)}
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
    const all = this.sorted([...own.toReversed(), ...shipped]);
    const picked = Object.keys(pickedMonsters(this.catalog));
    const found = all.filter((kind) => monsters[kind].name.toLowerCase().includes(this.search.trim().toLowerCase()));
    const isAll = picked.length === all.length;
    return html`<div class="finding row tight">
        <input
          type="search"
          aria-label="Find a monster"
          placeholder="Find a monster"
          .value=${live(this.search)}
          @input=${({ target }: Event) => (this.search = (target as HTMLInputElement).value)}
        />
        ${selectField({ label: 'Show first', value: this.order, options: [...ORDERS], change: (order) => (this.order = order) })}
      </div>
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
