import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import mapIcon from '~icons/game-icons/treasure-map';
import saveIcon from '~icons/lucide/bookmark-plus';
import deleteIcon from '~icons/lucide/trash-2';
import { capitalize, percent } from '../../../../engine/core/words.ts';
import type { RatedForecast } from '../../../../engine/party/types.ts';
import type { LibraryView } from '../../../../preload/games/library.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { emptyState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { line, replaceLine, sameEnemies } from '../lobby/line.ts';
import { portrait, portraitStyles } from '../portrait.ts';
import { partyCombatants, roster } from '../roster/store.ts';
import { rowStyles } from './rows.ts';
import { saveEncounter } from './saving.ts';
import { deleteFrom, library } from './store.ts';

/** The saved encounters, each with its difficulty for the present party. */
@customElement('dh-encounter-list')
export class EncounterList extends View {
  static override styles = [
    portraitStyles,
    rowStyles,
    css`
      .entry .chip {
        margin-block: 2px;
        border: 1px solid var(--line);
      }
    `,
  ];

  private readonly ratings = gameJob(this, ['party', 'rate'], () => {
    const [party, { encounters, monsters }] = [partyCombatants(), library.value];
    const canRate = encounters.length > 0 && party.some(({ hp }) => hp > 0);
    return canRate ? { party, encounters: encounters.map(({ enemies }) => enemies), monsters } : undefined;
  });

  constructor() {
    super();
    for (const store of [library, roster, line]) store.watch(this);
  }

  private renderRating(rating?: RatedForecast): TemplateResult {
    if (rating) {
      return html`<span class="chip ${rating.winRate < 0.5 ? 'gold' : ''}">
        ${capitalize(rating.difficulty)}: ${percent(rating.winRate, 0)} to win
      </span>`;
    }
    const { status } = this.ratings;
    const why =
      status === 'idle' ? 'Nobody is standing to face it' : status === 'running' ? 'Playing battles…' : 'No forecast';
    return html`<span class="chip soft">${why}</span>`;
  }

  private renderEncounter(saved: LibraryView['encounters'][number], index: number): TemplateResult {
    const { id, name, enemies, description } = saved;
    const isShown = line.value.name === name && sameEnemies(line.value.enemies, enemies);
    return html`<li class="row tight">
      <button class="entry quiet grow" aria-current=${isShown} @click=${() => isShown || replaceLine(enemies, name)}>
        ${portrait(library.value.monsters[enemies[0].kind].portrait)}
        <span class="grow">
          <span class="clip">${name}</span> <span class="clip small soft" title=${description}>${description}</span>
          ${this.renderRating(this.ratings.value?.[index])}
        </span>
      </button>
      ${iconButton(deleteIcon, `Delete ${name}`, () => deleteFrom('encounters', id, name))}
    </li>`;
  }

  override render(): TemplateResult {
    const { encounters } = library.value;
    return html`${
        encounters.length === 0
          ? emptyState(mapIcon, 'None saved yet', 'Line up some enemies, and save them under a name.')
          : html`<ul aria-label="Saved encounters">
              ${repeat(
                encounters,
                ({ id }) => id,
                (saved, index) => this.renderEncounter(saved, index),
              )}
            </ul>`
      } <button @click=${saveEncounter}>${icon(saveIcon)} Save this encounter…</button>`;
  }
}
