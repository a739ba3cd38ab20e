import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import endIcon from '~icons/lucide/handshake';
import orderIcon from '~icons/lucide/list-ordered';
import screenIcon from '~icons/lucide/monitor';
import tagIcon from '~icons/lucide/tag';
import undoIcon from '~icons/lucide/undo-2';
import reinforceIcon from '~icons/lucide/user-plus';
import { capitalize, listOf } from '../../../../engine/core/words.ts';
import type { BattleAction } from '../../../../engine/party/battle/model.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { attempt } from '../../../ui/bridge.ts';
import { onSubmit } from '../../../ui/fields.ts';
import { findDeep } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { groupAt } from '../battle/foes.ts';
import { askAtTable, askHowItEnds } from './dialogs.ts';
import './order-dialog.ts';
import { fighterAt, nameAt, selectedIn, selection, type AtTable } from './pieces.ts';
import type { TurnBar } from './turn-bar.ts';
import { readChange } from './typed.ts';

const MOST_ANNOUNCED = 3;

/** The game master's hand in a battle, beside the board. */
@customElement('dh-table-tools')
export class TableTools extends View {
  static override styles = css`
    .card {
      gap: 6px;
      padding: var(--space-2);
    }
    input {
      flex: 1;
      width: 0;
    }
    .tools {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-1);
    }
    .tools button.small {
      gap: var(--space-1);
      padding-inline: 2px;
      font-size: var(--text-s);
    }
    .notes {
      max-height: 17vh;
      overflow-y: auto;
    }
    .notes :is(span, .soft) {
      white-space: pre-line;
    }
  `;

  @property({ attribute: false }) view!: AtTable;
  @property({ attribute: false }) controls!: Controls<PartyTypes>;
  /** The encounter's. */
  @property() notes = '';
  @state() private typed = '';
  @state() private error = '';
  @query('input') private field!: HTMLInputElement;

  constructor() {
    super();
    selection.watch(this);
    useShortcuts(this, () => [
      { keys: ['-', '+'], label: 'Wound or heal those selected', run: (sign) => this.startTyping(sign) },
      { keys: ['C'], label: 'Give them a condition', run: () => this.tag() },
      { keys: ['Z'], label: 'Undo', run: () => this.undo() },
    ]);
  }

  private startTyping(sign: string): void {
    this.typed = sign;
    this.error = '';
    this.field.value = sign;
    this.field.focus();
  }

  private act(action: BattleAction | null): void {
    if (!action) return;
    this.controls.act(action);
    this.error = '';
    selection.set([]);
    // After a dialog has handed focus back to its button.
    setTimeout(() => (findDeep(document.body, 'dh-turn-bar') as TurnBar | undefined)?.focusRoll());
  }

  private adjust(): void {
    const pieces = selectedIn(this.view);
    const by = readChange(this.typed);
    if (by === null) this.error = 'Type −7 to wound, or +5 to heal.';
    else if (pieces.length === 0) this.error = 'Select one card or several first.';
    else {
      this.typed = '';
      this.act({ type: 'adjust', pieces, by });
    }
  }

  private async tag(): Promise<void> {
    const { view } = this;
    const pieces = selectedIn(view);
    if (pieces.length === 0) return void (this.error = 'Select one card or several first.');
    this.act(
      await askAtTable(
        (choose) => html`<dh-condition-dialog .view=${view} .pieces=${pieces} @choose=${choose}></dh-condition-dialog>`,
      ),
    );
  }

  private async reorder(): Promise<void> {
    this.act(
      await askAtTable((choose) => html`<dh-order-dialog .view=${this.view} @choose=${choose}></dh-order-dialog>`),
    );
  }

  private async reinforce(): Promise<void> {
    this.act(
      await askAtTable(
        (choose) => html`<dh-reinforce-dialog .view=${this.view} @choose=${choose}></dh-reinforce-dialog>`,
      ),
    );
  }

  private undo(): void {
    if (this.view.byHand?.canUndo) this.act({ type: 'undo' });
  }

  private get upNext(): string[] {
    const { view } = this;
    const { order, done, acting } = view.table;
    const isStanding = (piece: number): boolean => {
      const { side, place } = fighterAt(view, piece);
      return (side === 'hero' ? view.heroes[place].now.hp : view.foeHp[place]) > 0;
    };
    const waiting = order.filter((piece) => piece !== acting && !done.includes(piece));
    const coming = [...new Set([...waiting, ...order])].filter(isStanding).slice(0, MOST_ANNOUNCED);
    return acting === null ? [] : coming.map((piece) => nameAt(view, piece));
  }

  /** Those of the enemy who is selected or acting, and then the encounter's. */
  private renderNotes(): unknown {
    const { view, notes } = this;
    const { side, place } = fighterAt(view, selectedIn(view).at(-1) ?? view.table.acting ?? 0);
    const monster = side === 'foe' ? groupAt(view, place).monster : undefined;
    const own = monster?.notes
      ? html`<p><b>${capitalize(monster.name)}:</b> <span .textContent=${monster.notes}></span></p>`
      : '';
    if (!own && !notes) return '';
    return html`<div class="notes small wrap" tabindex="0" role="group" aria-label="Notes">
      ${own}
      <p class="soft" .textContent=${notes}></p>
    </div>`;
  }

  override render(): TemplateResult {
    const { view, upNext } = this;
    const names = selectedIn(view).map((piece) => nameAt(view, piece));
    const label = names.length > 0 ? `Health of ${listOf(names)}` : 'Select cards, then type −7 or +5';
    const tool = (svg: string, text: string, run: () => unknown, disabled = false): TemplateResult =>
      html`<button class="small" aria-disabled=${disabled} @click=${() => disabled || run()}>
        ${icon(svg)} ${text}
      </button>`;
    return html`<section class="card stack" aria-label="Game master’s tools">
      <form class="field" novalidate @submit=${onSubmit(() => this.adjust())}>
        <label class="clip" for="change" title=${label}>${label}</label>
        <div class="row tight">
          <input
            id="change"
            autocomplete="off"
            placeholder="−7 or +5"
            aria-describedby="fault"
            .value=${live(this.typed)}
            @input=${() => (this.typed = this.field.value)}
          />
          <button>Apply</button>
        </div>
        <p id="fault" class="error" role="alert" .textContent=${this.error}></p>
      </form>
      <div class="tools">
        ${tool(tagIcon, 'Condition…', () => this.tag())} ${tool(orderIcon, 'Order…', () => this.reorder())}
        ${tool(reinforceIcon, 'Reinforce…', () => this.reinforce(), view.table.room === 0)}
        ${tool(endIcon, 'End…', async () => this.act(await askHowItEnds()), view.table.acting === null)}
        ${tool(screenIcon, 'Show players', () => attempt('table.showPlayers', null))}
        <button class="small" data-repeats aria-disabled=${!view.byHand?.canUndo} @click=${this.undo}>
          ${icon(undoIcon)} Undo
        </button>
      </div>
      ${upNext.length > 0 ? html`<p class="small soft clip">Next: ${upNext.join(', ')}</p>` : ''} ${this.renderNotes()}
    </section>`;
  }
}
