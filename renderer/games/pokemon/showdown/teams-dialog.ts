import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import teamsIcon from '~icons/lucide/users';
import { bothSides, SIDES, type Side } from '../../../../engine/core/sides.ts';
import type { Known, ReplayTypes } from '../../../../engine/pokemon/showdown/model.ts';
import type { Member } from '../../../../engine/pokemon/teams/team.ts';
import type { MatchAt } from '../../../../preload/calls/matches.ts';
import { call } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { selectField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import type { Stage } from '../../../ui/match/table.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { createTeam, loadCatalog, loadTeams, savedTeams } from '../teams/store.ts';
import { spriteOf } from '../teams/verdict.ts';

const SOURCES: Record<Known['source'], string> = {
  file: 'The file lists this whole team.',
  saved: 'This side is one of your saved teams.',
  typed: 'You have corrected this team.',
};

/** Both teams of a replay, with each guess open to correction. It fires `close`. */
@customElement('dh-replay-teams')
export class ReplayTeams extends View {
  static override styles = css`
    :host {
      display: contents;
      --width: 1080px;
      --size: 40px;
    }
    .teams {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
      gap: var(--space-4);
      margin-top: var(--space-2);
    }
    li {
      display: grid;
      grid-template-columns: var(--size) repeat(3, minmax(0, 1fr));
      align-items: center;
      gap: 2px var(--space-1);
      padding: var(--space-1);
      border-radius: var(--radius-s);
      background: var(--sunken);
      font-size: var(--text-s);
    }
    li > :is(.picture, .species) {
      grid-row: span 2;
    }
    li select {
      width: 100%;
      min-height: 26px;
      padding-block: 0;
      overflow: hidden;
      border-style: dashed;
      font-size: inherit;
      white-space: nowrap;
    }
    .tools {
      align-items: end;
    }
    .tools .field {
      flex: 1 1 160px;
    }
  `;

  @property({ attribute: false }) stage!: Stage<ReplayTypes>;
  @property({ attribute: false }) at!: MatchAt;
  @state() private problem = '';
  @state() private isBusy = false;
  /** By side, once anything has been picked: the sure members with the corrections so far. */
  @state() private corrected = bothSides((): Member[] | null => null);
  private readonly catalog = new Task(this, {
    args: () => [],
    task: async () => (await Promise.all([loadCatalog(), loadTeams()]))[0],
  });

  private membersOf(side: Side): Member[] {
    return this.stage.view.situation.squads[side].team.map(({ member }) => member);
  }

  /** By place. A guess is left empty, until it has been corrected or confirmed. */
  private sureOf(side: Side): Member[] {
    const guesses = this.stage.view.guesses[side];
    const blanked = this.membersOf(side).map((member, place) => ({
      ...member,
      species: guesses[place].isGuess ? '' : member.species,
      moves: member.moves.map((move) => (guesses[place].moves.includes(move) ? '' : move)),
    }));
    return this.corrected[side] ?? blanked;
  }

  private correct(side: Side, place: number, changes: Partial<Member>): void {
    const sure = this.sureOf(side);
    const team = sure.with(place, { ...sure[place], ...changes });
    this.corrected = bothSides((one) => (one === side ? team : this.corrected[one]));
  }

  private async setTeams(changes: [Side, Known | null][]): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.problem = '';
    let { id } = this.at;
    for (const [side, known] of changes) {
      const result = await call('replays.setTeam', { id, side, known });
      if (result.ok) id = result.value.id;
      else this.problem = result.error.message;
    }
    this.isBusy = false;
    if (id === this.at.id) return;
    if (this.problem) toast(this.problem, { problem: true });
    this.emit('close');
    // The old id is gone, so Back must not lead to it.
    location.replace(`#/review/${id}/${this.at.revision}`);
  }

  private applyCorrections(): void {
    const typed = (team: Member[]): Known => ({
      source: 'typed',
      members: team.filter(({ species }) => species).map((one) => ({ ...one, moves: one.moves.filter(Boolean) })),
    });
    const changes = SIDES.flatMap((side): [Side, Known][] => {
      const team = this.corrected[side];
      return team ? [[side, typed(team)]] : [];
    });
    if (changes.length > 0) void this.setTeams(changes);
  }

  private async save(side: Side): Promise<void> {
    const team = await createTeam({ name: `${this.stage.seats[side].name}'s team`, members: this.membersOf(side) });
    if (team) toast(`${team.name} is now among your teams.`);
  }

  private renderGuess(
    label: string,
    guess: string,
    value: string,
    names: string[],
    pick: (name: string) => void,
  ): TemplateResult {
    return html`<select
      aria-label=${label}
      @change=${(event: Event) => pick((event.target as HTMLSelectElement).value)}
    >
      <option value="" .selected=${value === ''}>${guess ? `${guess}?` : 'Not known'}</option>
      ${names.map((name) => html`<option .selected=${name === value}>${name}</option>`)}
    </select>`;
  }

  private renderMember(side: Side, member: Member, place: number): TemplateResult {
    const known = this.catalog.value?.species ?? [];
    const { isGuess, moves: guessed } = this.stage.view.guesses[side][place];
    const sure = this.sureOf(side)[place];
    const species = sure.species || member.species;
    const isReplaced = species !== member.species;
    const learnable = known.find(({ name }) => name === species)?.moves ?? [];
    const moves = member.moves.map((move, slot) =>
      guessed.includes(move)
        ? this.renderGuess(
            `${species}, guessed move ${slot + 1}`,
            isReplaced ? '' : move,
            sure.moves[slot],
            learnable,
            (name) => this.correct(side, place, { species, moves: sure.moves.with(slot, name) }),
          )
        : html`<span class="clip">${move}</span>`,
    );
    const pickSpecies = (name: string): void =>
      this.correct(side, place, { species: name, moves: member.moves.map(() => '') });
    const names = known.map(({ name }) => name).sort();
    return html`<li>
      <span class="picture">${spriteOf(this.catalog.value, species)}</span>
      <b class="species wrap"
        >${isGuess ? this.renderGuess(`Guessed Pokémon ${place + 1}`, member.species, sure.species, names, pickSpecies) : species}</b
      >
      ${moves}
    </li>`;
  }

  private renderTeam(side: Side): TemplateResult {
    const { name } = this.stage.seats[side];
    const known = this.stage.options.known[side];
    const choose = selectField<Member[] | null>({
      label: 'This side was my saved team',
      id: `saved-${side}`,
      value: null,
      disabled: savedTeams.value.length === 0,
      options: [
        { value: null, content: savedTeams.value.length > 0 ? 'Choose a team…' : 'You have saved none' },
        ...savedTeams.value.map((team) => ({ value: team.members, content: team.name })),
      ],
      change: (members) => members && this.setTeams([[side, { source: 'saved', members }]]),
    });
    const forget = html`<button class="small" @click=${() => this.setTeams([[side, null]])}>Guess again</button>`;
    return html`<section class="stack tight" aria-label="Team of ${name}">
      <div class="row spread">
        <h3 class="wrap">${name}</h3>
        <span class="small soft">${known ? SOURCES[known.source] : ''}</span>
      </div>
      <ul class="stack tight">
        ${this.membersOf(side).map((member, place) => this.renderMember(side, member, place))}
      </ul>
      <div class="tools row">
        ${known?.source === 'file' ? '' : [choose, known ? forget : '']}
        <button class="small" @click=${() => this.save(side)}>Save to my teams</button>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const isChanged = this.corrected.some((team) => team !== null);
    return html`<dh-dialog heading="The teams" @close=${() => this.emit('close')}>
      <p class="small soft">
        A name with a question mark is a guess, from teams that people really play. Pick the right one if you know it.
      </p>
      <div class="teams">${SIDES.map((side) => this.renderTeam(side))}</div>
      <p slot="actions" class="error grow" role="alert" .textContent=${this.problem}></p>
      <button slot="actions" class="primary" aria-disabled=${!isChanged || this.isBusy} @click=${this.applyCorrections}>
        Review it again
      </button>
    </dh-dialog>`;
  }
}

export function teamsButton(stage: Stage<ReplayTypes>, at: MatchAt): TemplateResult {
  const open = (): unknown =>
    showDialog((close) => html`<dh-replay-teams .stage=${stage} .at=${at} @close=${() => close()}></dh-replay-teams>`);
  return html`<button class="small" @click=${open}>${icon(teamsIcon)} Teams…</button>`;
}
