import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatNumber, askForWholeNumber } from '../../../../engine/core/words.ts';
import type { HandAction } from '../../../../engine/party/battle/model.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, selectField } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';
import { foeName, groupAt } from './pieces.ts';

type Fighter = Omit<Extract<HandAction, { type: 'set-hp' }>, 'type'> & { name: string; maxHp: number };

function fighters(view: BattleView): Fighter[] {
  return [
    ...view.heroes.map(({ now: { name, hp, maxHp } }, place): Fighter => ({ side: 'hero', place, name, hp, maxHp })),
    ...view.foeHp.map((hp, place): Fighter => ({
      side: 'foe',
      place,
      name: foeName(view, place),
      hp,
      maxHp: groupAt(view, place).monster.hp,
    })),
  ];
}

/** Fires `choose` with the action, or with null when dismissed. */
@customElement('dh-health-dialog')
export class HealthDialog extends View {
  @property({ attribute: false }) view!: BattleView;
  @state() private chosen = 0;
  @state() private typed?: number;

  override render(): TemplateResult {
    const all = fighters(this.view);
    const { side, place, maxHp, hp: present } = all[this.chosen];
    const hp = this.typed ?? present;
    const isValid = Number.isInteger(hp) && hp >= 0 && hp <= maxHp;
    const error = isValid ? '' : askForWholeNumber(0, maxHp);
    const options = all.map((one, value) => ({
      value,
      content: `${one.name} (${formatNumber(one.hp)} of ${formatNumber(one.maxHp)} HP)`,
    }));
    const cancel = (): void => this.emit('choose', null);
    const submit = (): unknown =>
      isValid && this.emit('choose', hp === present ? null : { type: 'set-hp', side, place, hp });
    return html`<dh-dialog heading="Set health" @close=${cancel}>
      <form id="health" class="stack" novalidate @submit=${onSubmit(submit)}>
        ${selectField({ label: 'Whose', value: this.chosen, options, change: (index) => ([this.chosen, this.typed] = [index, undefined]) })}
        ${numberField({ label: 'Health (HP)', value: hp, min: 0, max: maxHp, error, change: (typed) => (this.typed = typed) })}
      </form>
      <button slot="actions" @click=${cancel}>Cancel</button>
      <button slot="actions" class="primary" form="health">Set health</button>
    </dh-dialog>`;
  }
}

export function chooseHealth(view: BattleView): Promise<HandAction | null> {
  return showDialog(
    (close) =>
      html`<dh-health-dialog
        .view=${view}
        @choose=${({ detail }: CustomEvent<HandAction | null>) => close(detail)}
      ></dh-health-dialog>`,
  );
}
