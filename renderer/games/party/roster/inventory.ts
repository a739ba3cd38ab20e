import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import giveIcon from '~icons/lucide/arrow-right-left';
import minusIcon from '~icons/lucide/minus';
import dropIcon from '~icons/lucide/x';
import { formatNumber } from '../../../../engine/core/words.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, textField } from '../../../ui/fields.ts';
import { iconButton } from '../../../ui/icon.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { amountOf, takersFrom } from './give-dialog.ts';
import { PAGE, ruledListStyles, showMore } from './ruled-list.ts';
import { askHowMany } from './spend-dialog.ts';
import { at, entriesOf, roster } from './store.ts';

@customElement('dh-inventory')
export class Inventory extends View {
  static override styles = [
    ruledListStyles,
    css`
      li b {
        min-width: 2ch;
        margin-right: 6px;
        text-align: end;
      }
      form {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 76px auto;
        align-items: end;
        gap: var(--space-2);
      }
    `,
  ];

  @property({ attribute: false }) entry!: RosterEntry;
  @property({ attribute: false }) knownItems: readonly string[] = [];
  @state() private item = '';
  @state() private count = 1;
  @state() private error = '';
  @state() private shown = PAGE;

  private async use(item: string, place: number): Promise<void> {
    const { id, character } = this.entry;
    if (!(await roster.change('roster.useItem', { ...at(this.entry), item }))) return;
    const healed = { from: character.hp, to: entriesOf([id])[0].character.hp };
    const gain = healed.to > healed.from ? ` and regains ${healed.to - healed.from} HP` : '';
    const undo = (): unknown => roster.change('roster.putBack', { id, item, count: 1, place, healed });
    toast(`${character.name} uses ${item}${gain}.`, { undo });
  }

  private async takeAway(item: string, count: number, place: number, verb: string): Promise<void> {
    const { id, character } = this.entry;
    if (!(await roster.change('roster.removeItem', { ...at(this.entry), item, count }))) return;
    const undo = (): unknown => roster.change('roster.putBack', { id, item, count, place });
    toast(`${character.name} ${verb} ${amountOf(item, count)}.`, { undo });
  }

  private async spend(item: string, held: number, place: number): Promise<void> {
    const count = held === 1 ? 1 : await askHowMany(item, held);
    if (count !== null) await this.takeAway(item, count, place, 'spends');
  }

  private give(place: number): Promise<void> {
    return showDialog(
      (close) => html`<dh-give-item .giver=${this.entry} .place=${place} @close=${() => close()}></dh-give-item>`,
    );
  }

  private async add(): Promise<void> {
    this.error = await roster.submit('roster.addItem', { ...at(this.entry), item: this.item, count: this.count || 0 });
    if (this.error) return;
    this.item = '';
    this.count = 1;
  }

  private renderItem(
    { item, count }: { item: string; count: number },
    place: number,
    canGive: boolean,
  ): TemplateResult {
    return html`<li class="row tight">
      <b class="number">${formatNumber(count)}&nbsp;×</b> <span class="grow wrap">${item}</span>
      <button class="quiet small" aria-label="Use ${item}" @click=${() => this.use(item, place)}>Use</button>
      ${iconButton(giveIcon, `Hand over ${item}…`, () => this.give(place), !canGive)}
      ${iconButton(minusIcon, `Spend ${item}…`, () => this.spend(item, count, place))}
      ${iconButton(dropIcon, `Remove every ${item}`, () => this.takeAway(item, count, place, 'drops'))}
    </li>`;
  }

  override render(): TemplateResult {
    const { inventory } = this.entry.character;
    const canGive = takersFrom(this.entry).length > 0;
    return html`<fieldset class="stack tight" ?disabled=${this.entry.battle !== null}>
      <legend class="eyebrow">Inventory</legend>
      ${inventory.length === 0 ? html`<p class="soft small">The pack is empty.</p>` : ''}
      <ul>
        ${repeat(
          inventory.slice(0, this.shown),
          ({ item }) => item,
          (line, place) => this.renderItem(line, place, canGive),
        )}
      </ul>
      ${showMore(inventory.length, this.shown, (shown) => (this.shown = shown))}
      <form novalidate @submit=${onSubmit(() => this.add())}>
        ${textField({ label: 'New item', value: this.item, list: 'known', change: (item) => (this.item = item) })}
        ${numberField({ label: 'Count', value: this.count, min: 1, change: (count) => (this.count = count) })}
        <button>Add</button>
      </form>
      <p class="error" role="alert" .textContent=${this.error}></p>
      <datalist id="known">${this.knownItems.map((item) => html`<option value=${item}></option>`)}</datalist>
    </fieldset>`;
  }
}
