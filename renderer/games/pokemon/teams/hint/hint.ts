import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import hintIcon from '~icons/lucide/lightbulb';
import type { TeamHint } from '../../../../../engine/pokemon/teams/review/model.ts';
import type { TeamTypes } from '../../../../../engine/pokemon/teams/types.ts';
import type { MatchAt } from '../../../../../preload/calls/matches.ts';
import { icon } from '../../../../ui/icon.ts';
import { hintJob } from '../../../../ui/job.ts';
import type { Stage } from '../../../../ui/match/table.ts';
import { useShortcuts } from '../../../../ui/shortcuts.ts';
import { jobStatus } from '../../../../ui/states.ts';
import { View } from '../../../../ui/view.ts';
import { choicesTable, choiceStyles } from '../../../../ui/review/rounds/choices.ts';

/** A choice with this share of the mix is simply the one to make. */
const CLEAR_SHARE = 0.85;

function advice({ choices }: TeamHint): string {
  const [first, second] = choices.toSorted((a, b) => b.share - a.share);
  return first.share >= CLEAR_SHARE ? first.label : `${first.label}, or at times ${second.label}`;
}

/** Expert's advice for the person who is to choose. It is given one position at a time, and only when asked for. */
@customElement('dh-team-hint')
export class Hint extends View {
  static override styles = [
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

  @property({ attribute: false }) stage!: Stage<TeamTypes>;
  @state() private askedAt?: MatchAt;
  private revealed?: TeamHint;

  private readonly hint = hintJob<TeamHint>(this, () => (this.isAsked ? this.askedAt : undefined));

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

  private renderHint(): TemplateResult {
    const { value } = this.hint;
    if (!value) return jobStatus(this.hint, 'Expert is thinking');
    return html`<p class="advice display wrap">${advice(value)}</p>
      <p class="small wrap">${value.reason}</p>
      ${choicesTable('Estimates', value.choices)}
      <p class="small soft">
        Mix is how often Expert would make each choice.
        ${value.guessed ? 'It has to guess at what you have not seen.' : ''}
      </p>`;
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
        ${this.isAsked ? this.renderHint() : ''}
      </div>
    </section>`;
  }
}
