import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import mapIcon from '~icons/game-icons/treasure-map';
import openIcon from '~icons/lucide/folder-open';
import saveIcon from '~icons/lucide/save';
import deleteIcon from '~icons/lucide/trash-2';
import type { LibraryView } from '../../../../preload/games/library.ts';
import { attempt } from '../../../ui/bridge.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { emptyState } from '../../../ui/states.ts';
import { reportSaved } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { line, replaceLine, sameEnemies } from '../lobby/line.ts';
import { encounterPortrait } from '../figures.ts';
import { combatantsOf, roster } from '../roster/store.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import { ratingChip } from './rating.ts';
import { rowStyles } from './rows.ts';
import { deleteFrom, library } from './store.ts';

/** The saved encounters, each with its difficulty for the present party. */
@customElement('dh-encounter-list')
export class EncounterList extends View {
  static override styles = [
    rowStyles,
    css`
      .entry .chip {
        margin-block: 2px;
        border: 1px solid var(--line);
      }
    `,
  ];

  private readonly ratings = gameJob(this, ['party', 'rate'], () => {
    const party = combatantsOf();
    const { encounters, monsters } = library.value;
    const canRate = encounters.length > 0 && party.some(({ hp }) => hp > 0);
    return canRate ? { party, encounters: encounters.map(({ enemies }) => enemies), monsters } : undefined;
  });

  constructor() {
    super();
    for (const store of [library, roster, line]) store.watch(this);
  }

  private renderEncounter(saved: LibraryView['encounters'][number], index: number): TemplateResult {
    const { id, name, enemies, description } = saved;
    const isShown = line.value.name === name && sameEnemies(line.value.enemies, enemies);
    return html`<li class="row tight">
      <button class="entry quiet grow" aria-current=${isShown} @click=${() => isShown || replaceLine(enemies, name)}>
        ${encounterPortrait(enemies, library.value.monsters)}
        <span class="grow">
          <span class="clip">${name}</span> <span class="clip small soft" title=${description}>${description}</span>
          ${ratingChip(this.ratings, index)}
        </span>
      </button>
      ${iconButton(saveIcon, `Save ${name} as a .txt file…`, async () => reportSaved(await attempt('library.saveEncounterSheet', { id })))}
      ${iconButton(deleteIcon, `Delete ${name}`, () => deleteFrom('encounters', id, name))}
    </li>`;
  }

  override render(): TemplateResult {
    const { encounters } = library.value;
    return html`${
        encounters.length === 0
          ? emptyState(
              mapIcon,
              'None saved yet',
              'Line up some enemies, and save them under a name. Or type one in a .txt file.',
            )
          : html`<ul aria-label="Saved encounters">
              ${repeat(
                encounters,
                ({ id }) => id,
                (saved, index) => this.renderEncounter(saved, index),
              )}
            </ul>`
      } <button @click=${SHEET_COMMANDS['open-sheets']}>${icon(openIcon)} Open sheets…</button>`;
  }
}
