import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import wandIcon from '~icons/lucide/wand-sparkles';
import closeIcon from '~icons/lucide/x';
import type { Catalog, CatalogEntry } from '../../../../../engine/pokemon/teams/sim/catalog.ts';
import type { Member, Spread } from '../../../../../engine/pokemon/teams/team.ts';
import { numberField, onSubmit, textField } from '../../../../ui/fields.ts';
import { icon } from '../../../../ui/icon.ts';
import { View } from '../../../../ui/view.ts';
import { typeChips, typeStyles } from '../../scene/types.ts';
import { moveFigures } from '../battle/marks.ts';
import { search } from './search.ts';
import './stat-table.ts';

const MOVE_SLOTS = 4;

/** One Pokémon's nickname, level, stats and moves. It fires `edit` with the changes, `suggest`, and `full` at the fourth move. */
@customElement('dh-team-member')
export class MemberForm extends View {
  static override styles = [
    typeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
        min-height: 0;
      }
      .fields {
        display: grid;
        grid-template-columns: 1fr 130px;
        gap: var(--space-2);
      }
      .chosen {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        gap: 6px;
      }
      .chosen .free {
        display: grid;
        place-items: center;
        min-height: 36px;
        border: 1px dashed var(--edge);
        border-radius: 10px;
      }
      .chosen button {
        gap: 2px;
        padding-inline: 6px;
        background: var(--accent-soft);
        font-size: var(--text-s);
      }
      .chosen .stray {
        border-color: var(--bad);
        background: none;
        color: var(--bad);
        text-decoration: line-through;
      }
      .learnable {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
        gap: 6px;
        grid-auto-rows: max-content;
        min-height: 62px;
        overflow: auto;
        padding: 5px;
      }
      .learnable button {
        flex-direction: column;
        align-items: stretch;
        justify-content: start;
        gap: 0;
        min-width: 0;
        min-height: 48px;
        padding: var(--space-1) var(--space-2);
        text-align: start;
        white-space: normal;
      }
      .learnable .small {
        font-weight: 450;
      }
    `,
  ];

  @property({ attribute: false }) member!: Member;
  @property({ attribute: false }) catalog!: Catalog;
  @property({ attribute: false }) stats?: Spread | null;
  @state() private typed = '';
  /** A level that is being typed and is not yet one. */
  @state() private typedLevel?: number;

  private get entry(): CatalogEntry | undefined {
    return this.catalog.species.find(({ name }) => name === this.member.species);
  }

  private edit(changes: Partial<Member>): void {
    this.emit('edit', changes);
  }

  override firstUpdated(): void {
    if (this.member.moves.length < MOVE_SLOTS) this.focusSearch();
  }

  private focusSearch(): void {
    this.shadowRoot?.querySelector<HTMLElement>('[type=search]')?.focus();
  }

  private setLevel(level: number): void {
    const isLevel = Number.isInteger(level) && level >= 1 && level <= 100;
    this.typedLevel = isLevel ? undefined : level;
    if (isLevel) this.edit({ level });
  }

  private toggle(name: string): void {
    const { moves } = this.member;
    const isKnown = moves.includes(name);
    if (!isKnown && moves.length === MOVE_SLOTS) return;
    this.edit({ moves: isKnown ? moves.toSpliced(moves.lastIndexOf(name), 1) : [...moves, name] });
    this.typed = '';
    if (!isKnown && moves.length === MOVE_SLOTS - 1) this.emit('full');
    else this.focusSearch();
  }

  private renderSlot(name?: string): TemplateResult {
    if (name === undefined) return html`<span class="free soft small">Free slot</span>`;
    const isStray = this.entry?.moves.includes(name) === false;
    return html`<button
      class=${isStray ? 'stray' : ''}
      aria-label="Forget ${name}"
      title=${isStray ? `${this.member.species} cannot learn ${name}.` : nothing}
      @click=${() => this.toggle(name)}
    >
      <span class="clip">${name}</span>${icon(closeIcon)}
    </button>`;
  }

  private renderMove(move: Catalog['moves'][number]): TemplateResult {
    const { moves } = this.member;
    const isKnown = moves.includes(move.name);
    return html`<button
      aria-pressed=${isKnown}
      aria-disabled=${!isKnown && moves.length === MOVE_SLOTS}
      @click=${() => this.toggle(move.name)}
    >
      <span class="row tight spread"
        ><span class="clip">${isKnown ? '✓ ' : ''}${move.name}</span> ${typeChips([move.type])}</span
      >
      <span class="small soft wrap">${[moveFigures(move), move.about].filter(Boolean).join(' · ')}</span>
    </button>`;
  }

  override render(): TemplateResult {
    const { species, nickname, level, moves } = this.member;
    const { entry } = this;
    const learnable = this.catalog.moves.filter(({ name }) => entry?.moves.includes(name));
    const found = search(learnable, this.typed, ({ type, about }) => [type, about]);
    const best = this.typed.trim() === '' ? undefined : found.find(({ name }) => !moves.includes(name));
    return html`<div class="fields">
        ${textField({ label: 'Nickname', placeholder: species, value: nickname, change: (typed) => this.edit({ nickname: typed.replace(/[|@()]/g, '').slice(0, 18) }) })}
        ${numberField({
          label: 'Level',
          min: 1,
          max: 100,
          value: this.typedLevel ?? level,
          error: this.typedLevel === undefined ? '' : 'From 1 to 100.',
          change: (typed) => this.setLevel(typed),
        })}
      </div>
      <dh-team-stats
        .member=${this.member}
        .best=${this.catalog.best}
        .stats=${this.stats}
        @edit=${({ detail }: CustomEvent<Partial<Member>>) => this.edit(detail)}
      ></dh-team-stats>
      <div class="chosen" role="group" aria-label="Its moves">
        ${Array.from({ length: MOVE_SLOTS }, (_, slot) => this.renderSlot(moves[slot]))}
      </div>
      <form class="row tight" @submit=${onSubmit(() => best && this.toggle(best.name))}>
        <input
          class="grow"
          type="search"
          aria-label="Search moves"
          placeholder=${moves.length < MOVE_SLOTS ? 'Search by name, type or effect' : 'Forget a move to make room'}
          .value=${live(this.typed)}
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
        />
        ${entry ? html`<button type="button" title=${entry.suggested.join(', ')} @click=${() => this.emit('suggest', entry.suggested)}>${icon(wandIcon)} Use a good set</button>` : ''}
      </form>
      ${entry && found.length === 0 ? html`<p class="soft" role="status">${species} learns no such move.</p>` : ''}
      <div class="learnable" role="group" aria-label="Moves it can learn">
        ${found.map((move) => this.renderMove(move))}
      </div>`;
  }
}
