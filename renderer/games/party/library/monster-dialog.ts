import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import copyIcon from '~icons/lucide/copy-plus';
import saveIcon from '~icons/lucide/save';
import deleteIcon from '~icons/lucide/trash-2';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Monster, MonsterNumber } from '../../../../engine/party/monsters/model.ts';
import type { Catalog } from '../../../../engine/party/queries.ts';
import { attempt, query } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, textField, tiles } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { reportSaved } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { portrait, portraitStyles } from '../portrait.ts';
import { deleteFrom, library } from './store.ts';

const BLANK: Monster = { name: '', hp: 12, die: 6, miss: 25, experience: 10, portrait: 'beast' };
const LABELS: Record<MonsterNumber, string> = {
  hp: 'Health (HP)',
  die: 'Attack die (sides)',
  miss: 'Miss chance (%)',
  experience: 'Experience for a hit',
};

/** Makes or edits a monster. A shipped one can only be looked at, copied and saved as a sheet. */
@customElement('dh-monster-dialog')
export class MonsterDialog extends View {
  static override styles = [
    portraitStyles,
    css`
      dh-dialog {
        --width: 660px;
      }
      .who {
        align-items: start;
        gap: var(--space-4);
        --portrait: 60px;
      }
      .numbers {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
        align-items: start;
        gap: var(--space-3);
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
        gap: 2px;
        --portrait: 38px;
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
  @state() private faults: Record<string, string> = {};
  @state() private error = '';
  /** A name is not faulted for being blank until saving has been tried. */
  private hasTried = false;

  private async check(): Promise<boolean> {
    const { name, ...numbers } = await query('party', 'checkMonster', this.monster);
    this.faults = { ...numbers, ...(name && (this.hasTried || this.monster.name) && { name }) };
    return Object.keys(this.faults).length === 0;
  }

  private set(changes: Partial<Monster>): void {
    [this.monster, this.error] = [{ ...this.monster, ...changes }, ''];
    void this.check();
  }

  private async save(): Promise<void> {
    this.hasTried = true;
    if (!(await this.check())) {
      await this.updateComplete;
      return this.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    }
    this.error = await library.submit('library.saveMonster', { id: this.kind, monster: this.monster });
    if (!this.error) this.emit('close');
  }

  private async copy(): Promise<void> {
    this.kind = null;
    this.set({ name: `${capitalize(this.monster.name)} (copy)` });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLInputElement>('#name')?.select();
  }

  private renderTools(kind: string, isOwn: boolean): TemplateResult {
    const saved = library.value.monsters[kind];
    const isEdited = Object.entries(this.monster).some(([key, value]) => value !== saved[key as keyof Monster]);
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
    const number = ([key, label]: [string, string]): TemplateResult =>
      numberField({
        label,
        value: monster[key as MonsterNumber],
        error: faults[key],
        disabled,
        change: (value) => this.set({ [key]: value }),
      });
    const options = this.catalog.portraits.map((value) => ({
      value,
      content: html`${portrait(value)}<span class="unseen">${capitalize(value)}</span>`,
    }));
    const heading = kind === null ? 'New monster' : capitalize(library.value.monsters[kind].name);
    return html`<dh-dialog heading=${heading} @close=${close}>
      <form id="monster" class="stack" novalidate @submit=${onSubmit(() => this.save())}>
        <div class="who row tight">
          ${portrait(monster.portrait)}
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
        <div class="numbers">${Object.entries(LABELS).map(number)}</div>
        ${disabled ? '' : tiles({ label: 'Portrait', value: monster.portrait ?? 'beast', options, change: (portrait) => this.set({ portrait }) })}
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

export function showMonster(catalog: Catalog, kind: string | null): Promise<void> {
  const { plural, ...monster } = kind === null ? BLANK : library.value.monsters[kind];
  return showDialog(
    (close) =>
      html`<dh-monster-dialog
        .catalog=${catalog}
        .kind=${kind}
        .monster=${monster}
        @close=${() => close()}
      ></dh-monster-dialog>`,
  );
}
