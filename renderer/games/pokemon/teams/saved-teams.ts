import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import pasteIcon from '~icons/lucide/clipboard-paste';
import editIcon from '~icons/lucide/pencil';
import plusIcon from '~icons/lucide/plus';
import trashIcon from '~icons/lucide/trash-2';
import type { Catalog } from '../../../../engine/pokemon/teams/sim/catalog.ts';
import type { SavedTeam } from '../../../../preload/games/teams.ts';
import { icon, iconButton, removeButton } from '../../../ui/icon.ts';
import { go } from '../../../ui/route.ts';
import { remember } from '../../../ui/settings.ts';
import { failedState } from '../../../ui/states.ts';
import { whileConnected } from '../../../ui/store.ts';
import { View } from '../../../ui/view.ts';
import '../scene/sprite.ts';
import { PASTED_TEXT } from './paste-dialog.ts';
import { createTeam, deleteTeam, savedTeams } from './store.ts';

export function spriteOf(catalog: Catalog | undefined, species: string): unknown {
  const entry = catalog?.species.find(({ name }) => name === species);
  return entry ? html`<dh-sprite .number=${entry.number} .types=${entry.types}></dh-sprite>` : '';
}

/** Both list things after dashes, but only a character sheet has a line for health. */
const looksLikeTeam = (text: string): boolean => /^[ \t]*- /m.test(text) && !/\b(health|hp)\s*:/i.test(text);

/** The player's saved teams, and the ways to add one. It fires `pasted` with the id of a team that is ready. */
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
    .nothing {
      margin-block: auto;
    }
  `;

  @property({ attribute: false }) catalog?: Catalog;
  /** Why the teams could not be read. */
  @property({ attribute: false }) error?: unknown;
  @state() private pasting = false;

  constructor() {
    super();
    savedTeams.watch(this);
    // In the capture phase, so that the text is not taken for a character sheet.
    whileConnected(this, () => {
      addEventListener('paste', this.receivePaste, true);
      return () => removeEventListener('paste', this.receivePaste, true);
    });
  }

  private readonly receivePaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (this.pasting || !looksLikeTeam(text)) return;
    event.preventDefault();
    remember(PASTED_TEXT, text);
    this.pasting = true;
  };

  private closePaste({ detail }: CustomEvent<{ team: SavedTeam; isLegal: boolean } | null>): void {
    this.pasting = false;
    if (detail?.isLegal) this.emit('pasted', detail.team.id);
    else if (detail) go('pokemon', 'teams', detail.team.id);
  }

  private async build(): Promise<void> {
    const team = await createTeam({ name: `Team ${savedTeams.value.length + 1}`, members: [] });
    if (team) go('pokemon', 'teams', team.id);
  }

  private renderTeam(team: SavedTeam): TemplateResult {
    const { id, name, members } = team;
    return html`<li>
      <div class="row tight">
        <b class="grow clip">${name}</b>
        ${iconButton(editIcon, `Edit ${name}`, () => go('pokemon', 'teams', id))}
        ${removeButton(trashIcon, `Delete ${name}`, () => deleteTeam(team))}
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
          ${teams.map((team) => this.renderTeam(team))}
        </ul>`
      : html`<p class="nothing soft centre">
          Random teams are always ready. To bring your own, build one here or paste one from Pokémon Showdown.
        </p>`;
  }

  override render(): TemplateResult {
    return html`<section class="card stack" aria-labelledby="heading">
        <h2 id="heading">Your teams</h2>
        ${this.renderTeams()}
        <div class="row">
          <button class="grow" @click=${this.build}>${icon(plusIcon)} Build</button>
          <button class="grow" @click=${() => (this.pasting = true)}>${icon(pasteIcon)} Paste</button>
        </div>
      </section>
      ${this.pasting ? html`<dh-team-paste @close=${this.closePaste}></dh-team-paste>` : ''}`;
  }
}
