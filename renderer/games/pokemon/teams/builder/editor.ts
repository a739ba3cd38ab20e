import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import copyIcon from '~icons/lucide/copy';
import plusIcon from '~icons/lucide/plus';
import alertIcon from '~icons/lucide/triangle-alert';
import type { Catalog, CatalogEntry } from '../../../../../engine/pokemon/teams/sim/catalog.ts';
import type { TeamProblem } from '../../../../../engine/pokemon/teams/sim/legality.ts';
import type { Member } from '../../../../../engine/pokemon/teams/team.ts';
import { copyText } from '../../../../ui/bridge.ts';
import { textField } from '../../../../ui/fields.ts';
import { icon } from '../../../../ui/icon.ts';
import { gameJob } from '../../../../ui/job.ts';
import { go } from '../../../../ui/route.ts';
import { busyState, failedState } from '../../../../ui/states.ts';
import { toast } from '../../../../ui/toasts.ts';
import { View } from '../../../../ui/view.ts';
import { typeChips, typeStyles } from '../../scene/types.ts';
import { loadCatalog, loadTeams, savedTeams, showTeam } from '../store.ts';
import { spriteOf, describeNotOu } from '../verdict.ts';
import { Draft } from './draft.ts';
import { editorStyles } from './editor-styles.ts';
import './member-form.ts';
import './species-grid.ts';

const PLACES = 6;

@customElement('dh-team-editor')
export class Editor extends View {
  static override styles = [typeStyles, editorStyles];

  @property() teamId = '';
  /** The Pokémon being edited. One past the last is where a new one is picked. */
  @state() private place = 0;
  /** Whether another species is being picked for that place. */
  @state() private replacing = false;
  private hasBegun = false;
  private draft?: Draft;
  private readonly inspection = gameJob(
    this,
    ['teams', 'inspect'],
    () => this.draft && { members: this.draft.value.members },
  );

  private readonly opening = new Task(this, {
    args: () => [this.teamId],
    task: async ([id]) => {
      const [catalog] = await Promise.all([loadCatalog(), loadTeams()]);
      const team = savedTeams.value.find((saved) => saved.id === id);
      if (!team) throw new Error('It is no longer among your teams.');
      return { catalog, draft: (this.draft = new Draft(this, team)) };
    },
  });

  private problemsAt(place: number): TeamProblem[] {
    return this.inspection.latest?.problems.filter((problem) => problem.place === place) ?? [];
  }

  override willUpdate(): void {
    if (this.hasBegun || !this.inspection.value) return;
    this.hasBegun = true;
    // A team that comes here to be mended opens at its first fault.
    this.place ||= this.inspection.value.problems[0]?.place ?? 0;
  }

  private select(place: number): void {
    this.place = place;
    this.replacing = false;
  }

  /** To adding the next Pokémon or, once there are six, to Done. */
  private async focusNext(): Promise<void> {
    await this.updateComplete;
    this.shadowRoot?.querySelector<HTMLElement>('.add, .primary')?.focus();
  }

  /** For a change that overwrites much, so it can be undone. */
  private overwrite(draft: Draft, member: Member, message: string): void {
    const old = draft.value.members[this.place];
    draft.change({ members: draft.value.members.with(this.place, member) });
    const undo = (): void => {
      const { members } = draft.value;
      const place = members.findIndex(({ species }) => species === member.species);
      const at = members.includes(member) ? members.indexOf(member) : place;
      if (at >= 0) draft.change({ members: members.with(at, old) });
    };
    if (old.moves.length > 0) toast(message, { undo });
  }

  private pick(draft: Draft, { name: species, moves: learnable }: CatalogEntry): void {
    const { members } = draft.value;
    const old = members.at(this.place);
    if (old) {
      const moves = old.moves.filter((move) => learnable.includes(move));
      this.overwrite(draft, { ...old, species, moves }, `${species} took the place of ${old.species}.`);
    } else draft.change({ members: [...members, { species, nickname: '', level: 100, moves: [] }] });
    this.select(Math.min(this.place, members.length));
  }

  private removeMember(draft: Draft): void {
    const { place } = this;
    const member = draft.value.members[place];
    draft.change({ members: draft.value.members.toSpliced(place, 1) });
    const undo = (): void => {
      const { members } = draft.value;
      if (members.length < PLACES) draft.change({ members: members.toSpliced(place, 0, member) });
      else toast(`The team has no room for ${member.species}.`, { problem: true });
    };
    toast(`${member.species} removed.`, { undo });
  }

  private makeLead(draft: Draft): void {
    const { members } = draft.value;
    draft.change({ members: [members[this.place], ...members.toSpliced(this.place, 1)] });
    this.place = 0;
  }

  private renderPlace({ species, nickname, moves }: Member, place: number, catalog: Catalog): TemplateResult {
    return html`<button aria-current=${place === this.place} @click=${() => this.select(place)}>
      ${spriteOf(catalog, species)}
      <span class="words grow">
        <span class="clip">${nickname || species}</span>
        <span class="clip small soft">${moves.join(', ') || 'No moves yet'}</span>
      </span>
      ${this.problemsAt(place).length > 0 ? html`<span class="bad" role="img" aria-label="Not ready">${icon(alertIcon)}</span>` : ''}
    </button>`;
  }

  private renderDetail(draft: Draft, catalog: Catalog): unknown {
    const { members } = draft.value;
    const { place } = this;
    const member = members.at(place);
    if (!member || this.replacing) {
      return html`<dh-team-species
        label=${member ? `In place of ${member.species}` : 'Add a Pokémon'}
        .species=${catalog.species}
        @pick=${({ detail }: CustomEvent<CatalogEntry>) => this.pick(draft, detail)}
      ></dh-team-species>`;
    }
    const edit = (changes: Partial<Member>): void => {
      const now = draft.value.members;
      draft.change({ members: now.with(place, { ...now[place], ...changes }) });
    };
    const suggest = ({ detail: moves }: CustomEvent<string[]>): void => {
      const { species, nickname } = member;
      this.overwrite(draft, { species, nickname, level: 100, moves }, `${species} has a new set.`);
      void this.focusNext();
    };
    const renderProblem = ({ message, mend }: TeamProblem): TemplateResult =>
      html`<div class="row tight">
        <p class="error">${message}</p>
        ${mend ? html`<button class="small" @click=${() => edit(mend.changes)}>${mend.label}</button>` : ''}
      </div>`;
    const form = html`<dh-team-member
      .member=${member}
      .catalog=${catalog}
      .stats=${this.inspection.latest?.stats[place]}
      @edit=${({ detail }: CustomEvent<Partial<Member>>) => edit(detail)}
      @suggest=${suggest}
      @full=${this.focusNext}
    ></dh-team-member>`;
    return html`<div class="row">
        <h2 class="clip">${member.species}</h2>
        <span class="kinds"
          >${typeChips(catalog.species.find(({ name }) => name === member.species)?.types ?? [])}</span
        >
        ${place > 0 ? html`<button class="small" @click=${() => this.makeLead(draft)}>Send out first</button>` : html`<span class="chip">Goes out first</span>`}
        <button class="small" @click=${() => (this.replacing = true)}>Change</button>
        <button class="small danger" @click=${() => this.removeMember(draft)}>Remove</button>
      </div>
      <div role="status">${this.problemsAt(place).map(renderProblem)}</div>
      ${keyed(place, form)}`;
  }

  private renderVerdict(): TemplateResult {
    const { problems = [], notOu = [] } = this.inspection.latest ?? {};
    const ou = notOu.length > 0 ? describeNotOu(notOu) : '✓ Legal in OU';
    return html`<p class="verdict small wrap" role="status" tabindex=${notOu.length > 0 ? 0 : -1}>
      ${this.inspection.latest && (problems.length > 0 ? 'Not ready to battle yet.' : ou)}
    </p>`;
  }

  private renderEditor(draft: Draft, catalog: Catalog): TemplateResult {
    const { name, members } = draft.value;
    const text = members.length > 0 ? this.inspection.value?.text : undefined;
    const finish = async (): Promise<unknown> =>
      (await draft.isSafe()) && (members.length > 0 ? showTeam(draft.saved, false) : go('pokemon', 'teams'));
    return html`<div class="editor">
      <section class="felt stack" aria-label="Team">
        ${textField({ label: 'Team name', value: name, change: (typed) => draft.change({ name: typed.slice(0, 80) }) })}
        <div class="places">
          ${members.map((member, place) => this.renderPlace(member, place, catalog))}
          ${
            members.length < PLACES
              ? html`<button
                  class="add"
                  aria-current=${this.place >= members.length}
                  @click=${() => this.select(members.length)}
                >
                  ${icon(plusIcon)} <span class="words">Add a Pokémon</span>
                </button>`
              : ''
          }
        </div>
        ${this.renderVerdict()}
        <div class="finish row tight">
          <button aria-disabled=${!text} @click=${() => text && copyText(text, 'Team')}>
            ${icon(copyIcon)} Copy as text
          </button>
          <button class="primary gold grow" @click=${finish}>Done</button>
        </div>
      </section>
      <section class="card stack" aria-label="Pokémon">
        ${
          draft.error
            ? html`<div class="row tight" role="alert">
                <p class="error grow">${draft.error}</p>
                <button class="small" @click=${() => draft.change({})}>Save again</button>
              </div>`
            : ''
        }
        ${this.renderDetail(draft, catalog)}
      </section>
    </div>`;
  }

  override render(): unknown {
    const back = html`<button class="primary" @click=${() => go('pokemon', 'teams')}>Back to your teams</button>`;
    return this.opening.render({
      pending: () => busyState('Opening the Pokédex…'),
      error: (error) => failedState('This team could not be opened', error, back),
      complete: ({ draft, catalog }) => this.renderEditor(draft, catalog),
    });
  }
}
