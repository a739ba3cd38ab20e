import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Player, TeamOptions } from '../../../../engine/pokemon/teams/model.ts';
import type { SavedTeam } from '../../../../preload/games/teams.ts';
import { segments, selectField, textField } from '../../../ui/fields.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { View } from '../../../ui/view.ts';
import { spriteOf } from './saved-teams.ts';
import { loadCatalog, loadTeams, savedTeams } from './store.ts';

interface Setup {
  opponent: Player;
  names: string[];
  /** The id of a saved team for each side; anything else is a random team. */
  teams: string[];
}

const OPPONENTS: Record<Player, string> = {
  easy: 'Easy chooses at random.',
  normal: 'Normal always uses its hardest hit.',
  hard: 'Hard tries its choices out before it makes one.',
  expert: 'Expert looks many turns ahead, and is hard to read.',
  person: 'Two people share the keyboard.',
};

const teamWithId = (id: string): SavedTeam | undefined => savedTeams.value.find((team) => team.id === id);

function optionsOf({ opponent, names, teams }: Setup): TeamOptions {
  const team = (side: number): SavedTeam['members'] | null => teamWithId(teams[side])?.members ?? null;
  const rival = opponent === 'person' ? names[1] : `${capitalize(opponent)} computer`;
  return {
    sides: [
      { name: names[0], player: 'person', team: team(0) },
      { name: rival, player: opponent, team: team(1) },
    ],
    hidden: false,
  };
}

@customElement('dh-team-lobby')
export class Lobby extends View {
  static override styles = css`
    :host {
      height: 100%;
    }
    .lobby {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(260px, 30%, 420px);
      gap: var(--space-3);
      max-width: 1500px;
      height: 100%;
      min-height: 420px;
      max-height: 860px;
      margin-inline: auto;
      padding: 0 var(--space-4) var(--space-4);
    }
    .felt {
      align-items: center;
      container-type: size;
    }
    .sides {
      display: grid;
      flex: 1;
      grid-template-columns: 1fr 1fr;
      gap: var(--space-3);
      width: 100%;
    }
    .sides > * {
      gap: var(--space-2);
      min-width: 0;
    }
    .six {
      --size: min(12cqw, 26cqh - 56px);
      display: grid;
      flex: 1;
      grid-template-columns: repeat(3, auto);
      place-content: center;
      gap: var(--space-2);
    }
    .six > * {
      display: grid;
      place-items: center;
      width: calc(var(--size) + 8px);
      height: calc(var(--size) + 8px);
      border-radius: 50%;
      background: rgb(255 255 255 / 0.14);
      font-size: calc(var(--size) / 2);
    }
    .felt .error {
      padding: 2px 6px;
      border-radius: var(--radius-s);
      background: var(--paper);
    }
    select {
      overflow: hidden;
    }
    @media (max-width: 760px) {
      .lobby {
        grid-template: 440px auto / minmax(0, 1fr);
        height: auto;
        max-height: none;
      }
    }
  `;

  @state() private starting = false;
  private readonly form = new OptionsForm<Setup>(
    this,
    'teams',
    { opponent: 'normal', names: ['', ''], teams: ['', ''] },
    optionsOf,
  );
  private readonly loading = new Task(this, { args: () => [], task: loadTeams });
  private readonly catalog = new Task(this, { args: () => [], task: loadCatalog });

  constructor() {
    super();
    savedTeams.watch(this);
  }

  private chooseTeam(side: number, id: string): void {
    this.form.set({ teams: this.form.value.teams.with(side, id) });
  }

  private async start(): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    await this.loading.taskComplete;
    await this.form.start();
    this.starting = false;
  }

  private renderSide(side: number): TemplateResult {
    const { value, errors } = this.form;
    const team = teamWithId(value.teams[side]);
    const place = (_: unknown, at: number): TemplateResult =>
      html`<span class="display">${team ? spriteOf(this.catalog.value, team.members[at]?.species) : '?'}</span>`;
    const isComputer = side === 1 && value.opponent !== 'person';
    return html`<div class="well stack">
      ${textField({
        label: side === 0 ? 'Your name' : "Opponent's name",
        value: isComputer ? optionsOf(value).sides[1].name : value.names[side],
        placeholder: `Player ${side + 1}`,
        disabled: isComputer,
        error: errors[`sides.${side}.name`],
        change: (name) => this.form.set({ names: value.names.with(side, name) }),
      })}
      <div
        class="six"
        role="img"
        aria-label=${team?.members.map(({ species }) => species).join(', ') || 'Not yet known'}
      >
        ${Array.from({ length: 6 }, place)}
      </div>
      ${selectField({
        label: side === 0 ? 'Your team' : "Opponent's team",
        value: team?.id ?? '',
        options: [
          { value: '', content: 'Random team' },
          ...savedTeams.value.map(({ id, name }) => ({ value: id, content: name })),
        ],
        error: errors[`sides.${side}.team`],
        change: (id) => this.chooseTeam(side, id),
      })}
    </div>`;
  }

  override render(): TemplateResult {
    const { opponent } = this.form.value;
    const options = (Object.keys(OPPONENTS) as Player[]).map((value) => ({
      value,
      content: value === 'person' ? 'A friend' : capitalize(value),
    }));
    return html`<div class="lobby">
      <section class="felt stack" aria-label="New team battle">
        <div class="sides">${this.renderSide(0)}${this.renderSide(1)}</div>
        <div class="row centre">
          ${segments({ label: 'Opponent', hideLabel: true, value: opponent, options, change: (opponent) => this.form.set({ opponent }) })}
          <button class="primary gold large" aria-disabled=${this.starting} ${takeFocus()} @click=${this.start}>
            ${this.starting ? 'Setting up…' : 'Start the battle'}
          </button>
        </div>
        <p class="soft small">${OPPONENTS[opponent]}</p>
      </section>
      <dh-saved-teams
        .catalog=${this.catalog.value}
        .error=${this.loading.error}
        @pasted=${({ detail }: CustomEvent<string>) => this.chooseTeam(0, detail)}
      ></dh-saved-teams>
    </div>`;
  }
}
