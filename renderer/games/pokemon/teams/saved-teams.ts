import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import pasteIcon from '~icons/lucide/clipboard-paste';
import saveIcon from '~icons/lucide/download';
import openIcon from '~icons/lucide/folder-open';
import replayIcon from '~icons/lucide/history';
import editIcon from '~icons/lucide/pencil';
import plusIcon from '~icons/lucide/plus';
import trashIcon from '~icons/lucide/trash-2';
import type { Catalog } from '../../../../engine/pokemon/teams/sim/catalog.ts';
import type { SavedTeam } from '../../../../preload/games/teams.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { go } from '../../../ui/route.ts';
import { failedState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { openReplays } from '../showdown/commands.ts';
import { openTeams, saveTeams } from './commands.ts';
import './paste-dialog.ts';
import { createTeam, deleteTeam, savedTeams } from './store.ts';
import { spriteOf, verdictChip } from './verdict.ts';

/** The player's saved teams, and the ways to add one. */
@customElement('dh-saved-teams')
export class SavedTeams extends View {
  static override styles = css`
    .card {
      height: 100%;
    }
    ul {
      --size: 28px;
      overflow: auto;
    }
    li {
      padding: 6px var(--space-2);
      border-radius: 12px;
      background: var(--sunken);
    }
    .title {
      display: grid;
      align-content: start;
      min-height: 2.4em;
      line-height: 1.25;
    }
    .nothing {
      margin-block: auto;
    }
  `;

  @property({ attribute: false }) catalog?: Catalog;
  /** Why the teams could not be read. */
  @property({ attribute: false }) error?: unknown;
  @state() private pasting = false;
  private readonly verdicts = gameJob(this, ['teams', 'verdicts'], () => ({
    teams: savedTeams.value.map(({ members }) => members),
  }));

  constructor() {
    super();
    savedTeams.watch(this);
  }

  private async build(): Promise<void> {
    const team = await createTeam({ name: `Team ${savedTeams.value.length + 1}`, members: [] });
    if (team) go('pokemon', 'teams', team.id);
  }

  private renderTeam(team: SavedTeam, index: number): TemplateResult {
    const { id, name, members } = team;
    return html`<li>
      <div class="row tight">
        <div class="title grow">
          <b class="clip" title=${name}>${name}</b>${verdictChip(this.verdicts.value?.[index])}
        </div>
        ${iconButton(editIcon, `Edit ${name}`, () => go('pokemon', 'teams', id))}
        ${iconButton(trashIcon, `Delete ${name}`, () => deleteTeam(team))}
      </div>
      <div class="row tight">
        ${members.length > 0 ? members.map(({ species }) => spriteOf(this.catalog, species)) : html`<span class="soft small">No Pokémon yet</span>`}
      </div>
    </li>`;
  }

  private renderTeams(): TemplateResult {
    if (this.error) return failedState('Your teams could not be read', this.error);
    const teams = savedTeams.value;
    return teams.length > 0
      ? html`<ul class="stack tight grow">
          ${teams.map((team, index) => this.renderTeam(team, index))}
        </ul>`
      : html`<p class="nothing soft centre">
          Random and ready-made teams are always there. Build your own, or bring them from Pokémon Showdown: paste them,
          or drop a .txt file on this window.
        </p>`;
  }

  override render(): TemplateResult {
    return html`<section class="card stack" aria-labelledby="heading">
        <div class="row tight">
          <h2 id="heading" class="grow">Your teams</h2>
          ${iconButton(openIcon, 'Open a file of teams', openTeams)}
          ${iconButton(saveIcon, 'Save all teams to a file', saveTeams, savedTeams.value.length === 0)}
        </div>
        ${this.renderTeams()}
        <div class="row">
          <button class="grow" @click=${this.build}>${icon(plusIcon)} Build</button>
          <button class="grow" @click=${() => (this.pasting = true)}>${icon(pasteIcon)} Paste</button>
        </div>
        <button @click=${openReplays}>${icon(replayIcon)} Open Showdown replays…</button>
      </section>
      ${this.pasting ? html`<dh-team-paste @close=${() => (this.pasting = false)}></dh-team-paste>` : ''}`;
  }
}
