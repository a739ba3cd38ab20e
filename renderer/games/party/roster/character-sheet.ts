import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import restIcon from '~icons/game-icons/campfire';
import duplicateIcon from '~icons/lucide/copy-plus';
import lookIcon from '~icons/lucide/palette';
import renameIcon from '~icons/lucide/pencil';
import printIcon from '~icons/lucide/printer';
import saveIcon from '~icons/lucide/save';
import editIcon from '~icons/lucide/sliders-horizontal';
import deleteIcon from '~icons/lucide/trash-2';
import { heroFigure } from '../../../../cast/heroes.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import '../../../ui/bar.ts';
import '../../../ui/cast/figure.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { askForName } from '../../../ui/name-dialog.ts';
import { go } from '../../../ui/route.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import '../../expedition/lobby/character-runs.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import './edit-dialog.ts';
import './inventory.ts';
import { changeLook } from './look-dialog.ts';
import './notes.ts';
import { describeKind, statBlock, statBlockStyles } from './stat-block.ts';
import { at, roster, savePdf, selectNewest, selectedId } from './store.ts';

/** The selected character. */
@customElement('dh-character-sheet')
export class CharacterSheet extends View {
  static override styles = [
    statBlockStyles,
    css`
      .card {
        height: 100%;
        --figure: clamp(72px, 11vh, 120px);
      }
      button.look {
        padding: 0;
      }
      .who {
        flex: 1 1 240px;
        min-width: 0;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
        gap: var(--space-3) var(--space-5);
      }
      .stats > div {
        padding-block: clamp(6px, 2.4vh, 36px);
      }
      .stats dd:not(.long) {
        font-size: clamp(1.2rem, 3vh, 2.2rem);
      }
      @media (721px <= height <= 860px) {
        .stats > div {
          padding-block: var(--space-2);
        }
      }
    `,
  ];

  @property({ attribute: false }) entry!: RosterEntry;
  @property({ attribute: false }) catalog!: Catalog;
  @state() private editing = false;

  private rename(): Promise<unknown> {
    return askForName({
      heading: 'Rename character',
      value: this.entry.character.name,
      effect: () => ({ action: 'Rename' }),
      save: (name) => roster.call('roster.rename', { ...at(this.entry), name }),
    });
  }

  private async duplicate(): Promise<void> {
    if (await roster.change('roster.duplicate', at(this.entry))) selectNewest();
  }

  private async delete(): Promise<void> {
    const { id, character } = this.entry;
    const undo = async (): Promise<unknown> => (await roster.change('roster.undelete', { id })) && selectedId.set(id);
    if (await roster.change('roster.delete', at(this.entry))) toast(`${character.name} was deleted.`, { undo });
  }

  override render(): TemplateResult {
    const { id, character, derived, battle } = this.entry;
    const { name, hp, maxHp, experience } = character;
    const locked = battle !== null;
    return html`<section class="card stack" aria-label="Character sheet">
      <div class="row">
        <button class="look quiet" tabindex="-1" aria-hidden="true" @click=${() => changeLook(this.entry)}>
          <dh-figure
            .figure=${heroFigure({ ...character, look: this.entry.look })}
            mood=${hp === 0 ? 'fallen' : 'calm'}
          ></dh-figure>
        </button>
        <div class="who">
          <h2 class="wrap">${name}</h2>
          <p class="soft small">${describeKind(character)}${hp === 0 ? ', passed out' : ''}</p>
        </div>
        ${iconButton(renameIcon, 'Rename', () => this.rename(), locked)}
        ${iconButton(printIcon, 'Save sheet as PDF…', () => savePdf([id]))}
        ${iconButton(duplicateIcon, 'Duplicate', () => this.duplicate())}
        ${iconButton(deleteIcon, 'Delete', () => this.delete(), locked)}
      </div>
      <div class="row tight">
        <button ?disabled=${locked} @click=${() => (this.editing = true)}>${icon(editIcon)} Edit stats</button>
        <button @click=${() => changeLook(this.entry)}>${icon(lookIcon)} Change look</button>
        ${
          locked
            ? html`<button @click=${() => go('match', battle)}>Go to battle</button>`
            : html`<button ?disabled=${hp === maxHp} @click=${() => roster.change('roster.rest', { ids: [id] })}>
                ${icon(restIcon)} Rest
              </button>`
        }
        <button @click=${SHEET_COMMANDS['save-sheet']}>${icon(saveIcon)} Save sheet…</button>
      </div>
      <div class="columns">
        <div class="stack">
          <dh-bar label="Health" .value=${hp} .max=${maxHp}></dh-bar>
          ${
            derived.nextLevelAt === null
              ? html`<p class="small soft">The highest level is reached.</p>`
              : html`<dh-bar
                  kind="experience"
                  label="Experience"
                  .value=${experience}
                  .max=${derived.nextLevelAt}
                ></dh-bar>`
          }
          ${statBlock(character, derived)}
          <dh-notes .entry=${this.entry}></dh-notes>
          <dh-character-runs .member=${id}></dh-character-runs>
        </div>
        <dh-inventory .entry=${this.entry} .knownItems=${this.catalog.items}></dh-inventory>
      </div>
      ${this.editing ? html`<dh-edit-character .entry=${this.entry} .catalog=${this.catalog} @close=${() => (this.editing = false)}></dh-edit-character>` : ''}
    </section>`;
  }
}
