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

/**
 * Presses that follow each other more closely than this are one run, made without looking up. Between people it is longer,
 * since a press too many would play somebody else's turn.
 */
const RUN_MS = { alone: 500, betweenPeople: 1200 };

@customElement('dh-pig-controls')
export class PigControls extends View {
  static override styles = css`
    .hint {
      min-height: 1.4em;
      margin-bottom: var(--space-1);
    }
    @container (height < 300px) {
      .hint {
        position: absolute;
        inset: auto 0 100%;
        min-height: 0;
        background: var(--felt-deep);
      }
    }
    .row {
      gap: var(--space-3);
    }
    button.large {
      min-width: clamp(120px, 20cqw, 220px);
      min-height: clamp(32px, 9cqh, 64px);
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
    this.runTimer = window.setTimeout(
      () => (this.runBeganIn = null),
      view.isBetweenPeople ? RUN_MS.betweenPeople : RUN_MS.alone,
    );
    this.runBeganIn ??= this.turn;
    if (!this.isPersonsTurn) return this.remind();
    const { name } = view.players[view.mover];
    const isTooSoon = type === 'hold' && controls.canAct && !view.canHold;
    if (this.isLeftOver) this.hint = `Wait a moment: this is a new turn, and it is ${name}'s.`;
    else this.hint = isTooSoon ? `Roll first, ${name}.` : '';
    if (!this.isLeftOver && !isTooSoon) controls.act({ type });
  }

  override willUpdate(changed: Map<string, unknown>): void {
    const before = changed.get('view') as PigView | undefined;
    if (before && before.mover !== this.view.mover) this.hint = '';
  }

  override render(): TemplateResult {
    const { isPersonsTurn, view } = this;
    const canRoll = isPersonsTurn && !this.isLeftOver && (view.turnTotal > 0 || this.controls.canAct);
    const key = (letter: string): TemplateResult => html`<kbd aria-hidden="true">${letter}</kbd>`;
    const skip = html`<button class="large" @click=${this.skip}>${icon(skipIcon)} Skip ${key('S')}</button>`;
    const hold = html`<button
      class="large ${view.holdWins ? 'primary gold' : ''}"
      aria-keyshortcuts="H"
      aria-disabled=${!canRoll || !view.canHold}
      @click=${() => this.choose('hold')}
    >
      ${view.holdWins ? 'Hold to win' : 'Hold'} ${key('H')}
    </button>`;
    return html`<p class="hint small centre" role="status">${this.hint}</p>
      <div class="row centre">
        <button
          class="large ${view.holdWins && isPersonsTurn ? '' : 'primary gold'}"
          aria-keyshortcuts="R"
          aria-disabled=${!canRoll}
          ${takeFocus()}
          @click=${() => this.choose('roll')}
        >
          Roll ${key('R')}
        </button>
        ${isPersonsTurn ? hold : skip}
      </div>`;
  }
}
