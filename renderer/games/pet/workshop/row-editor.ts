import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Condition, Row } from '../../../../engine/pet/rows.ts';
import type { WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, segments, selectField, textField, tiles } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';
import '../art/portrait.ts';
import { poseOfAction } from './poses.ts';
import { workshop } from './store.ts';

const EITHER = { value: undefined, content: 'Either' };
const YES_OR_NO = [EITHER, { value: true, content: 'Yes' }, { value: false, content: 'No' }];

/** The form for one row. A blank part of the condition asks for nothing. */
@customElement('dh-pet-row-editor')
export class RowEditor extends View {
  static override styles = css`
    dh-dialog {
      --width: 600px;
    }
    form {
      gap: var(--space-2);
    }
    .parts {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      align-items: end;
      gap: var(--space-3);
    }
    .tiles {
      display: grid;
      grid-template-columns: repeat(6, 1fr);
      gap: 6px;
      --size: 40px;
    }
    .tile {
      padding: var(--space-1) 0 0;
    }
  `;

  @property({ attribute: false }) view!: WorkshopView;
  @property({ attribute: false }) index: number | null = null;
  @property({ attribute: false }) row!: Row;
  @state() private error = '';

  private change(changes: Partial<Row>): void {
    this.row = { ...this.row, ...changes };
    this.error = '';
  }

  /** Naming a state that the machine has picks its action too. */
  private name(state: string): void {
    const known = this.view.machine.rows.find((row) => row.state.toLowerCase() === state.trim().toLowerCase());
    this.change({ state, action: known?.action ?? this.row.action });
  }

  private readonly submit = async (): Promise<void> => {
    this.error = await workshop.submit('petWorkshop.setRow', { index: this.index, row: this.row });
    if (!this.error) this.emit('close');
  };

  private renderCondition(): TemplateResult {
    const { when } = this.row;
    const ask = (part: Condition): void => this.change({ when: { ...when, ...part } });
    const bound = (label: string, part: 'atLeast' | 'below'): TemplateResult =>
      numberField({
        label,
        value: when[part] ?? NaN,
        change: (level) => ask({ [part]: Number.isNaN(level) ? undefined : level }),
      });
    const states = new Set([...this.view.diagram.boxes.map(({ state }) => state), when.from]).add(undefined);
    return html`<div class="parts">
        ${segments({ label: 'There is food', value: when.food, options: YES_OR_NO, change: (food) => ask({ food }) })}
        ${segments({ label: 'There is a toy', value: when.toy, options: YES_OR_NO, change: (toy) => ask({ toy }) })}
      </div>
      <div class="parts">
        ${bound('Nutrition is at least', 'atLeast')} ${bound('Nutrition is below', 'below')}
        ${selectField({
          label: 'The state is',
          value: when.from,
          options: [...states].map((value) => ({ value, content: value ?? 'Any state' })),
          change: (from) => ask({ from }),
        })}
      </div>`;
  }

  private renderOutcome(): TemplateResult {
    const { view, row } = this;
    const options = view.actions.map(({ action, does }) => ({
      value: action,
      content: html`<dh-pet-portrait stage="youngster" .pose=${poseOfAction(action, false)}></dh-pet-portrait>
        <span class="small">${capitalize(does)}</span>`,
    }));
    return html`${textField({
        label: 'Then the state becomes',
        value: row.state,
        placeholder: 'One of your states, or a new name',
        list: 'states',
        autofocus: true,
        change: (state) => this.name(state),
      })}
      <datalist id="states">${view.diagram.boxes.map(({ state }) => html`<option value=${state}></option>`)}</datalist>
      ${tiles({ label: 'In that state, the pet always', value: row.action, options, change: (action) => this.change({ action }) })}`;
  }

  override render(): TemplateResult {
    const heading = this.index === null ? 'Add a row' : `Change row ${this.index + 1}`;
    return html`<dh-dialog heading=${heading} @close=${() => this.emit('close')}>
      <form id="row" class="stack" novalidate @submit=${onSubmit(this.submit)}>
        <p class="small soft">
          The row applies when all that you ask for holds. Ask for nothing, and it means “otherwise”.
        </p>
        ${this.renderCondition()} ${this.renderOutcome()}
      </form>
      <p slot="actions" class="error grow" role="alert" .textContent=${this.error}></p>
      <button slot="actions" @click=${() => this.emit('close')}>Cancel</button>
      <button slot="actions" class="primary" form="row">Save row</button>
    </dh-dialog>`;
  }
}

/** Without an index it adds a row, whose condition starts as `when`. */
export async function editRow(index: number | null, when: Condition = {}): Promise<void> {
  const view = workshop.value;
  if (!view) return;
  const row: Row = index === null ? { when, state: '', action: 'wave' } : view.machine.rows[index];
  await showDialog(
    (close) =>
      html`<dh-pet-row-editor .view=${view} .index=${index} .row=${row} @close=${() => close()}></dh-pet-row-editor>`,
  );
}
