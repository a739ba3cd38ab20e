import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import hintIcon from '~icons/lucide/lightbulb';
import type { GameTypes } from '../../../engine/core/game.ts';
import type { MatchAt } from '../../../preload/calls/matches.ts';
import { icon } from '../icon.ts';
import { hintJob } from '../job.ts';
import { choiceStyles } from '../review/rounds/choices.ts';
import { useShortcuts } from '../shortcuts.ts';
import { jobStatus } from '../states.ts';
import { View } from '../view.ts';
import type { Stage } from './table.ts';

/** A choice with this share of the mix is simply the one to make. */
const CLEAR_SHARE = 0.85;

/** A best mix, in a few words. */
export function adviceFrom(choices: { label: string; share: number }[]): TemplateResult {
  const [first, second, third] = choices.toSorted((a, b) => b.share - a.share);
  const others = third?.share > 1 - CLEAR_SHARE ? `${second.label} or ${third.label}` : second?.label;
  const advice = first.share >= CLEAR_SHARE ? first.label : `${first.label}, or at times ${others}`;
  return html`<p class="advice display wrap">${advice}</p>`;
}

/** The base of a game's hint. It is given one position at a time, and only when asked for. */
export abstract class HintCard<T extends GameTypes, Hint> extends View {
  static override styles: CSSResultGroup = [
    choiceStyles,
    css`
      .card {
        padding: var(--space-2) var(--space-3);
      }
      .advice {
        color: var(--accent);
        font-size: 1.1rem;
        line-height: 1.2;
      }
      button {
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) stage!: Stage<T>;
  @state() private askedAt?: MatchAt;
  private revealed?: Hint;

  private readonly hint = hintJob<Hint>(this, () => (this.isAsked ? this.askedAt : undefined));

  /** What is said while the hint is worked out. */
  protected abstract readonly working: string;

  protected abstract renderHint(hint: Hint): unknown;

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['H'], label: 'Ask for a hint, or put it away', run: () => this.toggle() }]);
  }

  private get isAsked(): boolean {
    const at = this.stage.controls?.at;
    return at !== undefined && at.id === this.askedAt?.id && at.revision === this.askedAt.revision;
  }

  /** In a narrow window the hint is below the board. */
  override updated(): void {
    if (this.hint.value && this.hint.value !== this.revealed) this.scrollIntoView({ block: 'nearest' });
    this.revealed = this.hint.value;
  }

  private toggle(): void {
    const { controls } = this.stage;
    this.askedAt = controls?.canAct && !this.isAsked ? controls.at : undefined;
  }

  private renderAnswer(): unknown {
    const { value } = this.hint;
    return value ? this.renderHint(value) : jobStatus(this.hint, this.working);
  }

  override render(): TemplateResult {
    const { controls } = this.stage;
    return html`<section class="card stack tight" aria-label="Hint">
      <div class="row tight">
        <button
          class="small"
          aria-keyshortcuts="H"
          aria-expanded=${this.isAsked}
          aria-disabled=${!controls?.canAct}
          @click=${this.toggle}
        >
          ${icon(hintIcon)} Hint <kbd aria-hidden="true">H</kbd>
        </button>
        <span class="small soft">Marks the match as coached</span>
      </div>
      <div class="stack tight" aria-live="polite" ?hidden=${!this.isAsked}>
        ${this.isAsked ? this.renderAnswer() : ''}
      </div>
    </section>`;
  }
}
