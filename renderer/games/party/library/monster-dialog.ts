import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import copyIcon from '~icons/lucide/copy-plus';
import saveIcon from '~icons/lucide/save';
import deleteIcon from '~icons/lucide/trash-2';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Monster, Portrait } from '../../../../engine/party/monsters/model.ts';
import type { MonsterDraft } from '../../../../engine/party/monsters/sheet.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import { attempt, query } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, textField, tiles } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { reportSaved } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { damageWords } from '../dice-words.ts';
import { monsterFigure, monsterPortrait } from '../figures.ts';
import { loadCatalog } from '../roster/store.ts';
import { textArea } from '../text-area.ts';
import { deleteFrom, library } from './store.ts';

const BLANK: Monster = { name: '', hp: 12, die: 6, miss: 25, experience: 10 };
/** What a draft does not say is left for the player. */
const UNKNOWN = { hp: NaN, die: NaN, miss: NaN, experience: NaN };
const LABELS = {
  hp: 'Health (HP)',
  attacks: 'Attacks a round',
  miss: 'Miss chance (%)',
  experience: 'Experience for a hit',
};

/** Makes or edits a monster. A shipped one can only be looked at, copied and saved as a sheet. */
@customElement('dh-monster-dialog')
export class MonsterDialog extends View {
  static override styles = [
    css`
      dh-dialog {
        --width: 760px;
      }
      .who {
        align-items: start;
        gap: var(--space-4);
        --figure: 76px;
      }
      .numbers {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(122px, 1fr));
        align-items: start;
        gap: var(--space-2);
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
        gap: 2px;
        --figure: 44px;
      }
      .tile {
        padding: 2px;
      }
      .tile:not(:has(:checked)) {
        border-color: var(--paper);
      }
      .tile:has(:checked)::after {
        inset: -3px 2px auto auto;
      }
    `,
  ];

  @property({ attribute: false }) catalog!: Catalog;
  /** Null for a new monster. */
  @property({ attribute: false }) kind: string | null = null;
  @property({ attribute: false }) monster = BLANK;
  /** As typed. Until then it is the monster's own. */
  @state() private damage?: string;
  /** From the name, until a portrait is chosen. */
  @state() private guess: Portrait = 'beast';
  @state() private faults: Record<string, string> = {};
  @state() private error = '';
  private hasTried = false;

  override firstUpdated(): void {
    void this.check();
  }

  private get typedDamage(): string {
    return this.damage ?? (Number.isNaN(this.monster.die) ? '' : damageWords(this.monster));
  }

  /** Gives the monster, if nothing is wrong with it. A blank is not faulted until saving has been tried. */
  private async check(): Promise<Monster | null> {
    const { monster, typedDamage } = this;
    const [attack, guess] = await Promise.all([
      query('party', 'readAttack', typedDamage),
      query('party', 'guessPortrait', monster.name),
    ]);
    const whole = { portrait: guess, ...monster, ...(attack.ok && { dice: 1, bonus: 0, ...attack.value }) };
    const faults = await query('party', 'checkMonster', whole);
    if (!attack.ok) faults.die = typedDamage.trim() === '' ? 'Enter dice, such as d8 or 2d6+2.' : attack.error.message;
    const isBlank = (key: string): boolean =>
      ['', NaN].includes(key === 'die' ? typedDamage : (monster[key as keyof Monster] ?? 0));
    this.guess = guess;
    this.faults = Object.fromEntries(Object.entries(faults).filter(([key]) => this.hasTried || !isBlank(key)));
    return Object.keys(faults).length === 0 ? whole : null;
  }

  private set(changes: Partial<Monster>): void {
    this.monster = { ...this.monster, ...changes };
    this.error = '';
    void this.check();
  }

  private async save(): Promise<void> {
    this.hasTried = true;
    const monster = await this.check();
    if (!monster) {
      await this.updateComplete;
      return this.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    }
    this.error = await library.submit('library.saveMonster', { id: this.kind, monster });
    if (!this.error) this.emit('close', true);
  }

  private async copy(): Promise<void> {
    this.kind = null;
    this.set({ name: `${capitalize(this.monster.name)} (copy)` });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLInputElement>('#name')?.select();
  }

  private renderTools(kind: string, isOwn: boolean): TemplateResult {
    const saved = library.value.monsters[kind];
    const isEdited =
      this.damage !== undefined ||
      Object.entries(this.monster).some(([key, value]) => value !== saved[key as keyof Monster]);
    const saveSheet = async (): Promise<void> => reportSaved(await attempt('library.saveMonsterSheet', { id: kind }));
    const remove = (): void => {
      this.emit('close');
      void deleteFrom('monsters', kind, saved.name);
    };
    return html`<div slot="actions" class="row grow">
      ${isOwn ? html`<button class="quiet small danger" @click=${remove}>${icon(deleteIcon)} Delete</button>` : ''}
      ${isOwn ? html`<button class="quiet small" @click=${this.copy}>${icon(copyIcon)} Copy</button>` : ''}
      <button
        class="quiet small"
        ?disabled=${isEdited}
        title=${isEdited ? 'Save your changes first' : 'As a .txt file'}
        @click=${saveSheet}
      >
        ${icon(saveIcon)} Save sheet…
      </button>
    </div>`;
  }

  override render(): TemplateResult {
    const { kind, monster, faults } = this;
    const disabled = kind !== null && library.value.shipped.includes(kind);
    const close = (): void => this.emit('close');
    const typeDamage = (typed: string): void => {
      this.damage = typed;
      this.set({});
    };
    const portrait = monster.portrait ?? this.guess;
    const number = (key: keyof typeof LABELS): TemplateResult =>
      numberField({
        label: LABELS[key],
        value: monster[key] ?? 1,
        error: faults[key],
        disabled,
        change: (value) => this.set({ [key]: value }),
      });
    const options = this.catalog.portraits.map((value) => ({
      value,
      content: html`${monsterPortrait({ portrait: value })}<span class="unseen">${capitalize(value)}</span>`,
    }));
    const heading = kind === null ? 'New monster' : capitalize(library.value.monsters[kind].name);
    return html`<dh-dialog heading=${heading} @close=${close}>
      <form id="monster" class="stack" novalidate @submit=${onSubmit(() => this.save())}>
        <div class="who row tight">
          <dh-figure .figure=${monsterFigure({ portrait })}></dh-figure>
          <div class="grow">
            ${
              disabled
                ? html`<p class="soft">It comes with Dicehall and keeps its numbers. Make a copy to change them.</p>`
                : textField({
                    label: 'Name',
                    value: monster.name,
                    error: faults.name,
                    autofocus: true,
                    change: (name) => this.set({ name }),
                  })
            }
          </div>
        </div>
        <div class="numbers">
          ${number('hp')}
          ${textField({ label: 'Damage', value: this.typedDamage, placeholder: '2d6+2', error: faults.die, disabled, change: typeDamage })}
          ${number('attacks')} ${number('miss')} ${number('experience')}
        </div>
        ${disabled ? '' : textArea({ label: 'Notes', value: monster.notes ?? '', error: faults.notes, change: (notes) => this.set({ notes }) })}
        ${disabled ? '' : tiles({ label: 'Portrait', value: portrait, options, change: (portrait) => this.set({ portrait }) })}
      </form>
      <p slot="actions" class="error grow" role="alert" .textContent=${this.error}></p>
      ${kind === null ? '' : this.renderTools(kind, !disabled)}
      <button slot="actions" @click=${close}>${disabled ? 'Close' : 'Cancel'}</button>
      ${
        disabled
          ? html`<button slot="actions" class="primary" autofocus @click=${this.copy}>Make a copy</button>`
          : html`<button slot="actions" class="primary" form="monster">Save monster</button>`
      }
    </dh-dialog>`;
  }
}

function openForm(catalog: Catalog, kind: string | null, monster: Monster): Promise<boolean> {
  return showDialog(
    (close) =>
      html`<dh-monster-dialog
        .catalog=${catalog}
        .kind=${kind}
        .monster=${monster}
        @close=${({ detail }: CustomEvent<boolean | null>) => close(Boolean(detail))}
      ></dh-monster-dialog>`,
  );
}

export function showMonster(catalog: Catalog, kind: string | null): Promise<boolean> {
  const { plural, ...monster } = kind === null ? BLANK : library.value.monsters[kind];
  return openForm(catalog, kind, monster);
}

/** Gives whether it was saved. */
export async function finishMonster(draft: MonsterDraft): Promise<boolean> {
  return openForm(await loadCatalog(), null, { ...UNKNOWN, ...draft });
}
