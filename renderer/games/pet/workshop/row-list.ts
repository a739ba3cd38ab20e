import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import downIcon from '~icons/lucide/arrow-down';
import upIcon from '~icons/lucide/arrow-up';
import editIcon from '~icons/lucide/pencil';
import removeIcon from '~icons/lucide/trash-2';
import warningIcon from '~icons/lucide/triangle-alert';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Gap } from '../../../../engine/pet/workshop/faults.ts';
import type { WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import { selectField } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { stateColours } from '../state-colours.ts';
import { editRow } from './row-editor.ts';
import { setMachine } from './store.ts';

function renderGap({ when, text }: Gap): TemplateResult {
  return html`<div class="gap row tight small">
    ${icon(warningIcon)}
    <p class="grow wrap">${text}</p>
    <button class="small" @click=${() => editRow(null, when)}>Cover it</button>
  </div>`;
}

/** The machine's rows in order, with whatever is wrong with them. */
@customElement('dh-pet-rows')
export class RowList extends View {
  static override styles = [
    stateColours,
    css`
      :host {
        position: relative;
        padding: 3px;
      }
      ol,
      .all {
        display: grid;
        gap: clamp(5px, 0.9vh, 10px);
      }
      li {
        padding: clamp(3px, 0.8vh, 12px) var(--space-1) clamp(3px, 0.8vh, 12px) var(--space-2);
        border: 1px solid var(--line);
        border-radius: 10px;
        background: var(--state-soft);
        line-height: 1.25;
      }
      li > .row {
        gap: 0;
      }
      li[aria-current='true'] {
        outline: 2px solid var(--state);
      }
      li.never {
        border: 1px dashed var(--warn);
        background: none;
      }
      .never .when {
        text-decoration: line-through;
      }
      .order {
        width: 1.5em;
        color: var(--state);
        font-size: var(--text-l);
      }
      .when {
        font-weight: 620;
      }
      .fault,
      .gap {
        color: var(--warn);
        font-weight: 600;
      }
      .gap {
        padding: var(--space-1) var(--space-2);
        border: 1px dashed;
        border-radius: 10px;
      }
      [role='status'] {
        gap: var(--space-1);
      }
      .field {
        flex-direction: row;
        align-items: center;
        gap: var(--space-2);
      }
      select {
        min-height: 28px;
      }
    `,
  ];

  @property({ attribute: false }) view!: WorkshopView;

  private async move(index: number, by: number): Promise<void> {
    const { start, rows } = this.view.machine;
    if (!(await setMachine({ start, rows: rows.with(index, rows[index + by]).with(index + by, rows[index]) }))) return;
    // Focus follows the row, so that the next press moves it further.
    const buttons = this.renderRoot.querySelectorAll('li')[index + by].querySelectorAll('button');
    buttons[by < 0 ? 1 : 2].focus();
  }

  private renderRow(index: number): TemplateResult {
    const { machine, diagram, never, trial } = this.view;
    const { when, state, does } = diagram.rows[index];
    const name = `row ${index + 1}`;
    return html`<li
      class="${machine.rows[index].action} ${never[index] ? 'never' : ''}"
      aria-current=${trial.last?.row === index}
    >
      <div class="row tight">
        <span class="order display">${index + 1}</span>
        <div class="grow wrap">
          <p class="when">${capitalize(when)}</p>
          <p class="small">→ <b>${capitalize(state)}</b>, which ${does}</p>
        </div>
        ${iconButton(editIcon, `Change ${name}`, () => editRow(index))}
        ${iconButton(upIcon, `Move ${name} up`, () => this.move(index, -1), index === 0)}
        ${iconButton(downIcon, `Move ${name} down`, () => this.move(index, 1), index === machine.rows.length - 1)}
        ${iconButton(removeIcon, `Remove ${name}`, () => setMachine({ ...machine, rows: machine.rows.toSpliced(index, 1) }))}
      </div>
      <p class="fault small wrap" role="status">
        ${never[index] ? html`${icon(warningIcon)} This row can never apply. ${never[index]}` : ''}
      </p>
    </li>`;
  }

  override render(): TemplateResult {
    const { machine, diagram, gaps } = this.view;
    return html`<div class="all">
      ${selectField({
        label: 'The pet starts',
        value: machine.start,
        options: diagram.boxes.map(({ state }) => ({ value: state, content: state })),
        change: (start) => setMachine({ ...machine, start }),
      })}
      <div class="stack" role="status">${gaps.map(renderGap)}</div>
      <ol aria-label="Rows" ?hidden=${machine.rows.length === 0}>
        ${machine.rows.map((_row, index) => this.renderRow(index))}
      </ol>
    </div>`;
  }
}
