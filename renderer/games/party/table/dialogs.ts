// The small questions that the game master's tools ask. Each gives an action, or null if it is dismissed.
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { askForWholeNumber, capitalize, listOf } from '../../../../engine/core/words.ts';
import type { BattleAction } from '../../../../engine/party/battle/model.ts';
import type { Concession } from '../../../../engine/party/table/model.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, selectField, textField } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';
import { describeMonster, library, loadLibrary } from '../library/store.ts';
import { nameAt, type AtTable } from './pieces.ts';

const COMMON_CONDITIONS = ['Poisoned', 'Stunned', 'Prone', 'Asleep', 'Blinded', 'Frightened', 'Burning', 'Blessed'];
const MOST_TURNS = 1000;
const LONGEST_CONDITION = 40;

/** A form in a dialog, which fires `choose` with its action. */
export abstract class TableDialog extends View {
  @property({ attribute: false }) view!: AtTable;

  protected renderForm(heading: string, button: string, fields: unknown, submit: () => unknown): TemplateResult {
    const cancel = (): void => this.emit('choose', null);
    return html`<dh-dialog heading=${heading} @close=${cancel}>
      <form id="form" class="stack" novalidate @submit=${onSubmit(submit)}>${fields}</form>
      <button slot="actions" @click=${cancel}>Cancel</button>
      <button slot="actions" class="primary" form="form">${button}</button>
    </dh-dialog>`;
  }
}

export function askAtTable(
  dialog: (choose: (event: CustomEvent) => void) => TemplateResult,
): Promise<BattleAction | null> {
  return showDialog((close) => dialog(({ detail }: CustomEvent<BattleAction | null>) => close(detail)));
}

@customElement('dh-condition-dialog')
export class ConditionDialog extends TableDialog {
  @property({ attribute: false }) pieces: number[] = [];
  @state() private name = '';
  @state() private turns = NaN;
  @state() private hasTried = false;

  override render(): TemplateResult {
    const { view, pieces, turns, hasTried } = this;
    const name = capitalize(this.name.replace(/[\s\u200b]+/g, ' ').trim());
    const nameError =
      name === '' || name.length > LONGEST_CONDITION ? `Name it in 1 to ${LONGEST_CONDITION} characters.` : '';
    const isTimed = !Number.isNaN(turns);
    const turnsError =
      isTimed && !(Number.isInteger(turns) && turns >= 1 && turns <= MOST_TURNS)
        ? askForWholeNumber(1, MOST_TURNS)
        : '';
    const submit = (): void => {
      this.hasTried = true;
      if (!nameError && !turnsError) this.emit('choose', { type: 'tag', pieces, name, turns: isTimed ? turns : null });
    };
    const present = view.table.conditions.filter(({ piece }) => pieces.includes(piece));
    const fields = html`<p class="soft wrap">For ${listOf(pieces.map((piece) => nameAt(view, piece)))}.</p>
      ${textField({ label: 'Condition', value: this.name, list: 'common', autofocus: true, error: hasTried ? nameError : '', change: (typed) => (this.name = typed) })}
      <datalist id="common">${COMMON_CONDITIONS.map((common) => html`<option value=${common}></option>`)}</datalist>
      ${numberField({ label: 'For how many of their turns (blank: until it is taken off)', id: 'turns', value: turns, min: 1, error: turnsError, change: (typed) => (this.turns = typed) })}
      <div class="row">
        ${present.map(
          ({ piece, name }) =>
            html`<button
              type="button"
              class="small"
              @click=${() => this.emit('choose', { type: 'untag', piece, name })}
            >
              Take ${name} off ${nameAt(view, piece)}
            </button>`,
        )}
      </div>`;
    return this.renderForm('Conditions', 'Add condition', fields, submit);
  }
}

@customElement('dh-reinforce-dialog')
export class ReinforceDialog extends TableDialog {
  @state() private kind?: string;
  @state() private count = 1;

  constructor() {
    super();
    library.watch(this);
    void loadLibrary();
  }

  override render(): TemplateResult {
    const { count, view } = this;
    const here = Object.fromEntries(view.groups.map(({ kind, monster }) => [kind, monster]));
    const monsters = { ...library.value.monsters, ...here };
    const kinds = [...new Set([...Object.keys(here), ...library.value.own.toReversed(), ...library.value.shipped])];
    const kind = this.kind ?? kinds[0];
    const options = kinds.map((value) => ({
      value,
      content: `${capitalize(monsters[value].name)} (${describeMonster(monsters[value])})`,
    }));
    const error =
      Number.isInteger(count) && count >= 1 && count <= view.table.room ? '' : askForWholeNumber(1, view.table.room);
    const fields = html`${selectField({ label: 'Monster', value: kind, options, change: (chosen) => (this.kind = chosen) })}
    ${numberField({ label: 'How many', value: count, min: 1, error, change: (typed) => (this.count = typed) })}`;
    const submit = (): unknown =>
      error || this.emit('choose', { type: 'reinforce', kind, monster: monsters[kind], count });
    return this.renderForm('Reinforcements', 'Bring them in', fields, submit);
  }
}

const CONCESSIONS: Record<Concession, string> = {
  'enemies-surrender': 'The enemies surrender',
  'enemies-flee': 'The enemies flee',
  'party-surrenders': 'The party surrenders',
  'party-flees': 'The party flees',
};

export function askHowItEnds(): Promise<BattleAction | null> {
  return showDialog(
    (close) =>
      html`<dh-dialog heading="How does it end?" @close=${() => close(null)}>
        <div class="stack">
          ${(Object.keys(CONCESSIONS) as Concession[]).map(
            (concession) =>
              html`<button @click=${() => close({ type: 'concede', concession })}>${CONCESSIONS[concession]}</button>`,
          )}
        </div>
        <button slot="actions" autofocus @click=${() => close(null)}>Fight on</button>
      </dh-dialog>`,
  );
}
