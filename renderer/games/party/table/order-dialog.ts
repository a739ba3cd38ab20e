import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import downIcon from '~icons/lucide/chevron-down';
import upIcon from '~icons/lucide/chevron-up';
import { iconButton } from '../../../ui/icon.ts';
import { TableDialog } from './dialogs.ts';
import { nameAt } from './pieces.ts';

/** Sets the order of turns, by moving fighters or by their rolls for initiative. */
@customElement('dh-order-dialog')
export class OrderDialog extends TableDialog {
  static override styles = css`
    li {
      padding-block: 2px;
      content-visibility: auto;
      contain-intrinsic-size: auto 36px;
    }
    li input {
      width: 6.5em;
      min-height: 30px;
      margin: 3px;
    }
  `;

  @state() private moved?: number[];
  private readonly initiative = new Map<number, number>();

  private get order(): number[] {
    return this.moved ?? this.view.table.order;
  }

  private move(from: number, to: number): void {
    this.moved = this.order.toSpliced(from, 1).toSpliced(to, 0, this.order[from]);
  }

  private partyFirst(): void {
    const isHero = (piece: number): number => Number(piece < this.view.table.firstFoe);
    this.moved = this.order.toSorted((a, b) => isHero(b) - isHero(a));
  }

  private submit(): void {
    const rollOf = (piece: number): number => this.initiative.get(piece) ?? -Number.MAX_VALUE;
    this.emit('choose', { type: 'reorder', order: this.order.toSorted((a, b) => Math.sign(rollOf(b) - rollOf(a))) });
  }

  private renderPiece(piece: number, index: number): TemplateResult {
    const name = nameAt(this.view, piece);
    const note = ({ target }: Event): unknown => {
      const roll = (target as HTMLInputElement).valueAsNumber;
      return Number.isNaN(roll) ? this.initiative.delete(piece) : this.initiative.set(piece, roll);
    };
    return html`<li class="row tight">
      <span class="grow clip">${name}</span>
      ${this.view.table.done.includes(piece) ? html`<span class="small soft">has acted</span>` : ''}
      <input
        type="number"
        aria-label="Initiative of ${name}"
        placeholder="Initiative"
        ?autofocus=${index === 0}
        @input=${note}
      />
      ${iconButton(upIcon, `Move ${name} earlier`, () => this.move(index, index - 1), index === 0)}
      ${iconButton(downIcon, `Move ${name} later`, () => this.move(index, index + 1), index === this.order.length - 1)}
    </li>`;
  }

  override render(): TemplateResult {
    const fields = html`<div class="row tight">
        <p class="soft small grow">Move them, or type rolls for initiative: the highest goes first, and blanks last.</p>
        <button type="button" class="small" @click=${this.partyFirst}>Party first</button>
      </div>
      <ol aria-label="Order of turns">
        ${repeat(
          this.order,
          (piece) => piece,
          (piece, index) => this.renderPiece(piece, index),
        )}
      </ol>`;
    return this.renderForm('Order of turns', 'Use this order', fields, () => this.submit());
  }
}
