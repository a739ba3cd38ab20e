import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { defaultName } from '../../../../engine/core/seats.ts';
import { otherSide } from '../../../../engine/core/sides.ts';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Entrant, Player, TeamOptions } from '../../../../engine/pokemon/teams/model.ts';
import type { ReadyMadeTeam } from '../../../../engine/pokemon/teams/ready-made.ts';
import type { SavedTeam } from '../../../../preload/games/teams.ts';
import { query } from '../../../ui/bridge.ts';
import { checkbox, segments, selectField, textField } from '../../../ui/fields.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { vars } from '../../../ui/format.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { atTheTable, people, peopleLoaded, playerColour } from '../../../ui/players/people.ts';
import { playerField } from '../../../ui/players/player-field.ts';
import { View } from '../../../ui/view.ts';
import { ANY_READY_MADE, dealtToMatch, LADDER, levelWarning, RANDOM } from './pairing.ts';
import './saved-teams.ts';
import { loadCatalog, loadTeams, savedTeams, teamToPick } from './store.ts';
import { spriteOf } from './verdict.ts';

interface Setup {
  opponent: Player;
  names: string[];
  /** For each side, the id of a saved or ready-made team, `ANY_READY_MADE` or `LADDER`; anything else is a random team. */
  teams: string[];
  hidden: { computer: boolean; person: boolean };
}

const OPPONENTS: Record<Player, string> = {
  easy: 'Easy chooses at random.',
  normal: 'Normal always uses its hardest hit.',
  hard: 'Hard tries its choices out before it makes one.',
  expert: 'Expert looks many turns ahead, and is hard to read.',
  person: 'Two people share the keyboard.',
};

const DEALT: Record<string, string | undefined> = {
  [RANDOM]: 'Weaker species get higher levels.',
  [LADDER]: 'A new one each time, like those that people play on Showdown.',
  [ANY_READY_MADE]: 'One of the eight, all at level 100.',
};

const kindOf = (opponent: Player): keyof Setup['hidden'] => (opponent === 'person' ? 'person' : 'computer');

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
      height: 100%;
      min-height: 420px;
      padding: 0 var(--space-4) var(--space-4);
    }
    .felt {
      align-items: center;
      gap: var(--space-2);
      padding: var(--space-3);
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
      border-top: 6px solid var(--colour);
    }
    .six {
      --size: min(12cqw, 26cqh - 76px);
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
    .plan {
      min-height: 2.8em;
    }
    .start {
      gap: var(--space-2);
    }
    .start .error {
      max-width: 20em;
    }
    .felt .error {
      padding: 2px 6px;
      border-radius: var(--radius-s);
      background: var(--paper);
    }
    [type='checkbox'] {
      accent-color: var(--gold);
    }
    select {
      overflow: hidden;
    }
    @media (max-width: 760px) {
      .lobby {
        grid-template: 520px auto / minmax(0, 1fr);
        height: auto;
        max-height: none;
      }
      .start {
        order: -1;
        flex-direction: column-reverse;
      }
    }
  `;

  @state() private starting = false;
  private readonly form = new OptionsForm<Setup>(
    this,
    'teams',
    { opponent: 'normal', names: ['', ''], teams: [RANDOM, RANDOM], hidden: { computer: true, person: false } },
    (setup) => this.optionsOf(setup),
  );
  private readyMade: ReadyMadeTeam[] = [];
  private readonly loading = new Task(this, {
    args: () => [],
    task: async () => {
      this.readyMade = await query('teams', 'readyMade', null);
      await loadTeams();
    },
  });
  private readonly catalog = new Task(this, { args: () => [], task: loadCatalog });

  constructor() {
    super();
    people.watch(this);
    savedTeams.watch(this);
    teamToPick.watch(this);
  }

  override async firstUpdated(): Promise<void> {
    await peopleLoaded;
    const [first, second] = atTheTable();
    const { opponent, names } = this.form.value;
    if (second) this.form.set({ names: [first, second], opponent: 'person' });
    else if (first)
      this.form.set({ names: names.with(0, first), opponent: opponent === 'person' ? 'normal' : opponent });
  }

  override willUpdate(): void {
    if (!this.teamWithId(teamToPick.value)) return;
    this.chooseTeam(0, teamToPick.value);
    teamToPick.set('');
  }

  private teamWithId(id: string): SavedTeam | ReadyMadeTeam | undefined {
    return [...savedTeams.value, ...this.readyMade].find((team) => team.id === id);
  }

  private teamFor(id: string): Entrant['team'] {
    return id === ANY_READY_MADE || id === LADDER ? id : (this.teamWithId(id)?.members ?? null);
  }

  private optionsOf({ opponent, names, teams, hidden }: Setup): TeamOptions {
    const rival = opponent === 'person' ? names[1] : `${capitalize(opponent)} computer`;
    return {
      sides: [
        { name: names[0], player: 'person', team: this.teamFor(teams[0]) },
        { name: rival, player: opponent, team: this.teamFor(teams[1]) },
      ],
      hidden: hidden[kindOf(opponent)],
    };
  }

  private chooseTeam(side: number, id: string): void {
    const teams = this.form.value.teams.with(side, id);
    if (side === 0 && !this.teamWithId(teams[1])) teams[1] = dealtToMatch(this.teamFor(id));
    this.form.set({ teams });
  }

  private async start(): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    await this.loading.taskComplete;
    await this.form.start();
    this.starting = false;
  }

  private renderName(side: number): TemplateResult {
    const { value, errors } = this.form;
    const label = side === 0 ? 'Your name' : "Opponent's name";
    const change = (name: string): void => this.form.set({ names: value.names.with(side, name) });
    const isShared = value.opponent === 'person';
    if (side === 1 && !isShared)
      return textField({ label, value: this.optionsOf(value).sides[1].name, disabled: true, change });
    return playerField({
      label,
      value: value.names[side],
      placeholder: defaultName(side),
      others: isShared ? [value.names[otherSide(side)] || defaultName(otherSide(side))] : [],
      error: errors[`sides.${side}.name`],
      change,
    });
  }

  private renderSide(side: number): TemplateResult {
    const id = this.form.value.teams[side];
    const team = this.teamWithId(id);
    const place = (_: unknown, at: number): TemplateResult =>
      html`<span class="display">${team ? spriteOf(this.catalog.value, team.members[at]?.species) : '?'}</span>`;
    const dealt = DEALT[id] ?? DEALT[RANDOM];
    const { name, player } = this.optionsOf(this.form.value).sides[side];
    const colour = player === 'person' ? playerColour(name.trim() || defaultName(side)) : 'transparent';
    return html`<div class="well stack" .style=${vars({ colour })}>
      ${this.renderName(side)}
      <div
        class="six"
        role="img"
        aria-label=${team?.members.map(({ species }) => species).join(', ') || 'Not yet known'}
      >
        ${Array.from({ length: 6 }, place)}
      </div>
      <p class="plan soft small centre">${team ? ('plan' in team ? team.plan : '') : dealt}</p>
      ${selectField({
        label: side === 0 ? 'Your team' : "Opponent's team",
        value: this.teamFor(id) ? id : RANDOM,
        options: [
          { value: RANDOM, content: 'Random team' },
          { value: LADDER, content: 'A ladder team' },
          { value: ANY_READY_MADE, content: 'Any ready-made team' },
          ...savedTeams.value.map(({ id, name }) => ({ value: id, content: name })),
          ...this.readyMade.map(({ id, name }) => ({ value: id, content: `Ready-made: ${name}` })),
        ],
        error: this.form.errors[`sides.${side}.team`],
        change: (id) => this.chooseTeam(side, id),
      })}
    </div>`;
  }

  override render(): TemplateResult {
    const { opponent, teams, hidden } = this.form.value;
    const options = (Object.keys(OPPONENTS) as Player[]).map((value) => ({
      value,
      content: value === 'person' ? 'A friend' : capitalize(value),
    }));
    const warning = levelWarning(this.teamFor(teams[0]), this.teamFor(teams[1]));
    const isHidden = hidden[kindOf(opponent)];
    return html`<div class="lobby">
      <section class="felt stack" aria-label="New team battle">
        <div class="sides">${this.renderSide(0)}${this.renderSide(1)}</div>
        <div class="start stack">
          <div class="row centre">
            ${segments({ label: 'Opponent', hideLabel: true, value: opponent, options, change: (opponent) => this.form.set({ opponent }) })}
            ${checkbox({
              label: 'Hidden teams',
              value: isHidden,
              change: (wanted) => this.form.set({ hidden: { ...hidden, [kindOf(opponent)]: wanted } }),
            })}
          </div>
          <p class="soft small centre">
            ${OPPONENTS[opponent]}
            ${isHidden ? 'Each side sees only what has appeared.' : 'Both teams are in full view.'}
          </p>
          <div class="row centre">
            <p class="error" role="status" .textContent=${warning}></p>
            <button class="primary gold large" aria-disabled=${this.starting} ${takeFocus()} @click=${this.start}>
              ${this.starting ? 'Setting up…' : 'Start the battle'}
            </button>
          </div>
        </div>
      </section>
      <dh-saved-teams .catalog=${this.catalog.value} .error=${this.loading.error}></dh-saved-teams>
    </div>`;
  }
}
