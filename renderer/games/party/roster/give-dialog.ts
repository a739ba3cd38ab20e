import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatNumber, askForWholeNumber } from '../../../../engine/core/words.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import '../../../ui/dialog.ts';
import { numberField, onSubmit, selectField } from '../../../ui/fields.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { describeKind } from './stat-block.ts';
import { at, entriesOf, partyEntries, roster } from './store.ts';

/** An item's name may itself start with a number. */
export const amountOf = (item: string, count: number): string =>
  count > 1 ? `${formatNumber(count)} × ${item}` : item;

/** Those who could take an item from `giver`, the party first. */
export function takersFrom(giver: RosterEntry): RosterEntry[] {
  return [...new Set([...partyEntries(), ...roster.value.entries])].filter(
    ({ id, battle }) => id !== giver.id && !battle,
  );
}

@customElement('dh-give-item')
export class GiveDialog extends View {
  @property({ attribute: false }) giver!: RosterEntry;
  /** The item's place in the giver's pack. */
  @property({ type: Number }) place = 0;
  @state() private chosen?: string;
  @state() private count = 1;
  @state() private error = '';

  private async give(to: string): Promise<void> {
    const { giver, place, count } = this;
    const { item, count: held } = giver.character.inventory[place];
    this.error =
      Number.isInteger(count) && count >= 1 && count <= held
        ? await roster.submit('roster.giveItem', { ...at(giver), item, count, to })
        : askForWholeNumber(1, held);
    if (this.error) return;
    const [taker] = entriesOf([to]);
    const undo = (): unknown =>
      roster.change('roster.giveItem', { ...at(entriesOf([to])[0] ?? taker), item, count, to: giver.id, place });
    toast(`${giver.character.name} hands ${amountOf(item, count)} to ${taker.character.name}.`, { undo });
    this.emit('close');
  }

  override render(): TemplateResult {
    const { item, count: held } = this.giver.character.inventory[this.place];
    const options = takersFrom(this.giver).map(({ id, character }) => ({
      value: id,
      content: `${character.name} (${describeKind(character)})`,
    }));
    const to = this.chosen ?? options[0].value;
    const close = (): void => this.emit('close');
    return html`<dh-dialog heading="Hand over ${item}" @close=${close}>
      <form id="give" class="stack" novalidate @submit=${onSubmit(() => this.give(to))}>
        ${selectField({ label: 'To', value: to, options, change: (id) => (this.chosen = id) })}
        ${numberField({ label: `How many, of ${formatNumber(held)}`, value: this.count, min: 1, max: held, error: this.error, change: (count) => ([this.count, this.error] = [count, '']) })}
      </form>
      <button slot="actions" @click=${close}>Cancel</button>
      <button slot="actions" class="primary" form="give" autofocus>Hand over</button>
    </dh-dialog>`;
  }
}
