import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import earlierIcon from '~icons/lucide/chevron-up';
import addIcon from '~icons/lucide/plus';
import suggestIcon from '~icons/lucide/sparkles';
import undoIcon from '~icons/lucide/undo-2';
import removeIcon from '~icons/lucide/x';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Encounter } from '../../../../engine/party/battle/model.ts';
import type { Combatant } from '../../../../engine/party/character.ts';
import type { Aim } from '../../../../engine/party/forecast/difficulty.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { Monster } from '../../../../engine/party/monsters/model.ts';
import { numberField, selectField, namedOptions } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { newSeed } from '../../../ui/seed.ts';
import { recall, remember, settings } from '../../../ui/settings.ts';
import { whileConnected } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { describeMonster, library, pickedMonsters, shownList } from '../library/store.ts';
import { monsterPortrait } from '../figures.ts';
import { addEnemy, editLine, line, replaceLine } from './line.ts';

const monsterOf = (kind: string): Monster | undefined =>
  Object.hasOwn(library.value.monsters, kind) ? library.value.monsters[kind] : undefined;

const AIMS: Aim[] = ['easy', 'fair', 'hard', 'deadly'];

/** The line of enemies, as groups from the front to the back. */
@customElement('dh-encounter')
export class EncounterCard extends View {
  static override styles = [
    css`
      .card {
        height: 100%;
        gap: clamp(4px, 1vh, 12px);
        padding: clamp(8px, 1.6vh, 20px) clamp(10px, 1.2vw, 24px);
      }
      ol {
        position: relative;
        flex: 1 1 0;
        min-height: 84px;
        margin: -3px;
        padding: 3px;
        overflow-y: auto;
      }
      li {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) 76px auto auto;
        align-items: center;
        gap: 0 var(--space-1);
        padding-block: clamp(1px, 1.2vh - 5px, 8px);
        --figure: clamp(36px, 20vh - 80px, 100px);
      }
      li .grow {
        margin-left: var(--space-1);
        line-height: 1.2;
      }
      li .clip {
        display: block;
      }
      /* A message is too wide for its field, so the card shows it below the list. */
      .field > :is(label, .error) {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
      :host {
        container-type: inline-size;
      }
      @container (width < 370px) {
        .row:has(> .square) .long {
          font-size: 0;
        }
      }
      @container (width < 335px) {
        li {
          grid-template-columns: minmax(0, 1fr) 76px auto auto;
        }
        li dh-figure {
          display: none;
        }
      }
      .adders {
        gap: 0;
      }
      .adders button {
        gap: 2px;
        padding-inline: 5px;
      }
    `,
  ];

  @property({ attribute: false }) catalog!: Catalog;
  @property({ attribute: false }) party: Combatant[] = [];
  @property({ attribute: false }) errors: Record<string, string> = {};
  @state() private aim = AIMS.find((aim) => aim === recall<string>('party.aim', '')) ?? 'fair';
  /** Set while a suggestion is wanted. */
  @state() private seed?: number;

  private readonly suggestion = gameJob(this, ['party', 'suggest'], () => {
    const { party, aim, seed } = this;
    return seed === undefined || party.length === 0
      ? undefined
      : { party, aim, seed, monsters: pickedMonsters(this.catalog) };
  });

  constructor() {
    super();
    for (const store of [library, line, settings, shownList]) store.watch(this);
    // A suggestion that is still being looked for must not overwrite a newer edit.
    whileConnected(this, () => line.subscribe(() => (this.seed = undefined)));
  }

  override updated(): void {
    const { status, value, error } = this.suggestion;
    if (status === 'running' || this.seed === undefined) return;
    this.seed = undefined;
    if (status === 'failed') toast(error, { problem: true });
    if (!value) return;
    replaceLine(value.enemies);
    if (value.difficulty !== this.aim)
      toast(`No ${this.aim} encounter was found for this party. The nearest is ${value.difficulty}.`);
  }

  private suggest(): void {
    if (Object.keys(pickedMonsters(this.catalog)).length > 0) {
      this.seed = newSeed();
      return;
    }
    shownList.set('monsters');
    toast('Tick the monsters that a suggestion may use.');
  }

  private renderGroup(group: Encounter[number], index: number): TemplateResult {
    const { enemies, name: title } = line.value;
    const { kind, count } = group;
    const monster = monsterOf(kind);
    const name = monster?.name ?? 'deleted monster';
    const several = monster?.plural ?? name;
    const others = enemies.toSpliced(index, 1);
    return html`<li>
      ${monsterPortrait(monster, !monster)}
      <p class="grow">
        <b class="clip" title=${name}>${capitalize(name)}</b>
        <span class="clip small soft">${monster ? describeMonster(monster) : ''}</span>
      </p>
      ${numberField({
        label: `How many ${several}`,
        id: `count-${index}`,
        value: count,
        min: 1,
        max: this.catalog.limits.enemies,
        error: this.errors[`enemies.${index}.count`],
        change: (count) => editLine(enemies.with(index, { kind, count })),
      })}
      ${iconButton(earlierIcon, `Move the ${several} forward`, () => editLine(others.toSpliced(index - 1, 0, group)), index === 0)}
      ${iconButton(removeIcon, `Remove the ${several}`, () => replaceLine(others, title))}
    </li>`;
  }

  private renderSuggest(): TemplateResult {
    const options = namedOptions(AIMS);
    const change = (aim: Aim): void => remember('party.aim', (this.aim = aim));
    const { before } = line.value;
    return html`<div class="row tight">
      ${selectField({ label: 'Difficulty', value: this.aim, options, change })}
      <button class="grow" ?disabled=${!this.party.some(({ hp }) => hp > 0)} @click=${this.suggest}>
        ${icon(suggestIcon)}
        <span class="clip"
          >${this.seed === undefined ? html`Suggest<span class="long"> an encounter</span>` : 'Searching…'}</span
        >
      </button>
      ${before ? iconButton(undoIcon, 'Undo: bring back the enemies from before', () => line.set(before)) : ''}
    </div>`;
  }

  override render(): TemplateResult {
    const [error = ''] = Object.entries(this.errors).flatMap(([path, text]) =>
      path.startsWith('enemies') ? text : [],
    );
    return html`<section class="card stack" aria-labelledby="heading">
      <div class="row tight spread">
        <h3 id="heading" class="clip">${(shownList.value && line.value.name) || 'Enemies'}</h3>
        <div class="adders row tight" ?hidden=${shownList.value !== null}>
          ${this.catalog.originals.map(
            (kind) =>
              html`<button class="quiet small" data-repeats aria-label="Add a ${kind}" @click=${() => addEnemy(kind)}>
                ${icon(addIcon)} ${capitalize(kind)}
              </button>`,
          )}
        </div>
      </div>
      <ol aria-label="The line, front first">
        ${line.value.enemies.map((group, index) => this.renderGroup(group, index))}
      </ol>
      <p class="error" role=${this.errors.enemies ? 'alert' : 'none'} .textContent=${error}></p>
      ${this.renderSuggest()}
    </section>`;
  }
}
