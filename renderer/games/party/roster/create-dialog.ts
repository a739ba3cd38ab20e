import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import rerollIcon from '~icons/lucide/dices';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import type { Recipe } from '../../../../engine/party/recipe.ts';
import type { CharacterClass, Race } from '../../../../engine/party/tables.ts';
import { query } from '../../../ui/bridge.ts';
import '../../../ui/dialog.ts';
import { onSubmit, segments, textField, tiles } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { shake } from '../../../ui/motion.ts';
import { newSeed } from '../../../ui/seed.ts';
import { playSound } from '../../../ui/sound.ts';
import { View } from '../../../ui/view.ts';
import '../../expedition/lobby/class-preview.ts';
import { heroPortrait } from '../figures.ts';
import { evenPoints, type Points } from './point-buy.ts';
import { describeAdjustments, describeKind, shortStat, statBlock, statBlockStyles } from './stat-block.ts';
import { roster, selectNewest } from './store.ts';

@customElement('dh-create-character')
export class CreateDialog extends View {
  static override styles = [
    statBlockStyles,
    css`
      :host {
        display: contents;
      }
      dh-dialog {
        --width: 940px;
      }
      form {
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        gap: var(--space-4);
      }
      .choices {
        flex: 3 1 400px;
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(92px, 1fr));
        gap: 6px;
      }
      .classes .tiles {
        grid-template-columns: repeat(auto-fit, minmax(165px, 1fr));
      }
      .classes .tile {
        flex-direction: row;
        gap: 5px;
        padding: 6px 4px;
        text-align: start;
        --figure: 42px;
      }
      .tile .soft {
        display: block;
        font-size: 0.72rem;
        line-height: 1.3;
      }
      .preview {
        flex: 1 1 250px;
        box-shadow: none;
        gap: var(--space-2);
        padding: var(--space-3);
        --figure: 76px;
      }
    `,
  ];

  @property({ attribute: false }) catalog!: Catalog;
  @state() private recipe: Recipe = { name: '', race: 'Human', class: 'fighter', seed: newSeed() };
  @state() private error = '';
  private keeping = false;

  private readonly preview = new Task(this, {
    args: () => [this.recipe.race, this.recipe.class, this.recipe.seed, this.recipe.points],
    task: () => query('party', 'preview', { ...this.recipe, name: 'Preview' }),
  });

  private set(changes: Partial<Recipe>): void {
    this.recipe = { ...this.recipe, ...changes };
    this.error = '';
  }

  private reroll(): void {
    this.set({ seed: newSeed() });
    playSound('roll');
    shake(this.renderRoot.querySelector('.stats'));
  }

  private async keep(): Promise<void> {
    if (this.keeping) return;
    if (this.preview.value?.unspent) return shake(this.renderRoot.querySelector('dh-point-buy'));
    this.keeping = true;
    this.error = await roster.submit('roster.create', this.recipe);
    this.keeping = false;
    if (this.error) return this.renderRoot.querySelector('input')?.focus();
    selectNewest();
    this.emit('close');
  }

  private renderChoices(): TemplateResult {
    const { recipe, catalog } = this;
    const races = Object.entries(catalog.races).map(([race, adjustments]) => ({
      value: race as Race,
      content: html`<b>${race}</b> <span class="soft">${describeAdjustments(adjustments)}</span>`,
    }));
    const classes = Object.entries(catalog.classes).map(([name, { adjustments, dieBase, dieStat }]) => ({
      value: name as CharacterClass,
      content: html`${heroPortrait({ character: { name: recipe.name.trim(), race: recipe.race, class: name as CharacterClass } })}
        <span>
          <b>${capitalize(name)}</b> <span class="soft">${describeAdjustments(adjustments)}</span>
          <span class="soft">Die: ${dieBase} + half of ${shortStat(dieStat)}</span>
        </span>`,
    }));
    return html`<div class="choices stack">
      ${textField({ label: 'Name', value: recipe.name, error: this.error, autofocus: true, change: (name) => this.set({ name }) })}
      ${tiles({ label: 'Race', value: recipe.race, options: races, change: (race) => this.set({ race }) })}
      <div class="classes">
        ${tiles({ label: 'Class', value: recipe.class, options: classes, change: (kind) => this.set({ class: kind }) })}
      </div>
    </div>`;
  }

  private renderPreview(): unknown {
    if (!this.preview.value) return '';
    const { character, derived, unspent } = this.preview.value;
    const { points } = this.recipe;
    const options = [
      { value: false, content: 'Roll' },
      { value: true, content: 'By hand' },
    ];
    const change = (byHand: boolean): void => this.set({ points: byHand ? evenPoints(this.catalog) : undefined });
    return html`<section class="preview card stack" aria-label="Preview">
      <div class="row tight">
        ${heroPortrait({ character: { ...character, name: this.recipe.name.trim() } })}
        <div class="grow">
          <h3 class="wrap">${this.recipe.name.trim() || 'Your hero'}</h3>
          <p class="small soft">${describeKind(character)}, <b>${character.maxHp}&nbsp;HP</b></p>
        </div>
      </div>
      <div aria-live="polite">${statBlock(character, derived)}</div>
      ${points ? '' : html`<dh-expedition-preview .character=${character}></dh-expedition-preview>`}
      ${segments({ label: 'Stats', hideLabel: true, value: points !== undefined, options, change })}
      ${
        points
          ? html`<dh-point-buy
              .points=${points}
              .unspent=${unspent}
              .rules=${this.catalog.pointBuy}
              @spend=${({ detail }: CustomEvent<Points>) => this.set({ points: detail })}
            ></dh-point-buy>`
          : html`<button type="button" @click=${this.reroll}>${icon(rerollIcon)} Reroll</button>`
      }
    </section>`;
  }

  override render(): TemplateResult {
    return html`<dh-dialog heading="New character" @close=${() => this.emit('close')}>
      <form id="create" novalidate @submit=${onSubmit(() => this.keep())}>
        ${this.renderChoices()}${this.renderPreview()}
      </form>
      <button slot="actions" @click=${() => this.emit('close')}>Cancel</button>
      <button slot="actions" class="primary" form="create" aria-disabled=${Boolean(this.preview.value?.unspent)}>
        Keep character
      </button>
    </dh-dialog>`;
  }
}
