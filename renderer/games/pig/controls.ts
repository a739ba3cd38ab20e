import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import skipIcon from '~icons/lucide/skip-forward';
import type { PigAction } from '../../../engine/pig/model.ts';
import type { PigTypes, PigView } from '../../../engine/pig/types.ts';
import { takeFocus } from '../../ui/focus.ts';
import { icon } from '../../ui/icon.ts';
import type { Controls } from '../../ui/match/table.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { View } from '../../ui/view.ts';

/** Presses that follow each other more closely than this are one run, made without looking up. */
const RUN_MS = 500;

@customElement('dh-pig-controls')
export class PigControls extends View {
  static override styles = css`
    .hint {
      min-height: 1.4em;
      margin-bottom: var(--space-1);
    }
    .row {
      gap: var(--space-3);
    }
    button.large {
      min-width: clamp(120px, 20cqw, 220px);
      min-height: clamp(40px, 9cqh, 64px);
      padding-inline: var(--space-3);
    }
  `;

  @property({ attribute: false }) view!: PigView;
  @property({ attribute: false }) controls!: Controls<PigTypes>;
  @state() private hint = '';
  /** The turn in which the present run of presses began. */
  @state() private runBeganIn: string | null = null;
  private runTimer?: number;

  constructor() {
    super();
    useShortcuts(this, () => [
      { keys: ['R'], label: 'Roll', run: () => this.choose('roll') },
      { keys: ['H'], label: 'Hold', run: () => this.choose('hold') },
      ...(this.isPersonsTurn ? [] : [{ keys: ['S'], label: "Skip the computer's turn", run: () => this.skip() }]),
      { keys: ['*'], run: () => this.remind() },
    ]);
  }

  private get isPersonsTurn(): boolean {
    return this.view.players[this.view.mover].player === 'person';
  }

  private get turn(): string {
    return `${this.view.round} ${this.view.mover}`;
  }

  /** A run of presses that outlasts its turn must not act on the next one. */
  private get isLeftOver(): boolean {
    return this.runBeganIn !== null && this.runBeganIn !== this.turn;
  }

  private remind(): void {
    this.hint = this.isPersonsTurn
      ? 'Press R to roll or H to hold.'
      : 'The computer is playing. Press S to skip ahead.';
  }

  private skip(): void {
    this.hint = '';
    this.controls.skip();
  }

  private choose(type: PigAction['type']): void {
    const { controls, view } = this;
    clearTimeout(this.runTimer);
    this.runTimer = window.setTimeout(() => (this.runBeganIn = null), RUN_MS);
    this.runBeganIn ??= this.turn;
    if (!this.isPersonsTurn) return this.remind();
    const { name } = view.players[view.mover];
    this.hint = this.isLeftOver ? `This is a new turn. Look at the dice first, ${name}.` : '';
    if (!this.isLeftOver) controls.act({ type });
  }

  override willUpdate(changed: Map<string, unknown>): void {
    const before = changed.get('view') as PigView | undefined;
    if (before && before.mover !== this.view.mover) this.hint = '';
  }

  override render(): TemplateResult {
    const { isPersonsTurn, view } = this;
    const canChoose = isPersonsTurn && view.canHold && !this.isLeftOver;
    const key = (letter: string): TemplateResult => html`<kbd aria-hidden="true">${letter}</kbd>`;
    const skip = html`<button class="large" @click=${this.skip}>${icon(skipIcon)} Skip ${key('S')}</button>`;
    const hold = html`<button
      class="large ${view.holdWins ? 'primary gold' : ''}"
      aria-keyshortcuts="H"
      aria-disabled=${!canChoose}
      @click=${() => this.choose('hold')}
    >
      ${view.holdWins ? 'Hold to win' : 'Hold'} ${key('H')}
    </button>`;
    return html`<p class="hint small centre" role="status">${this.hint}</p>
      <div class="row centre">
        <button
          class="large ${view.holdWins && isPersonsTurn ? '' : 'primary gold'}"
          aria-keyshortcuts="R"
          aria-disabled=${!canChoose}
          ${takeFocus()}
          @click=${() => this.choose('roll')}
        >
          Roll ${key('R')}
        </button>
        ${isPersonsTurn ? hold : skip}
      </div>`;
  }
}
