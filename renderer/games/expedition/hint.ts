import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import expertIcon from '~icons/lucide/bot';
import hintIcon from '~icons/lucide/lightbulb';
import type { Advice, ExpeditionTypes } from '../../../engine/expedition/types.ts';
import { askPlayer } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import { hintJob } from '../../ui/job.ts';
import type { Stage } from '../../ui/match/table.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { jobStatus } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { hint } from './scene.ts';

export const adviceStyles = css`
  .steps > li:only-child {
    list-style: '★ ';
  }
  .steps {
    padding-left: 1.4em;
    list-style: decimal;
    font-weight: 620;
  }
`;

export function adviceInWords({ steps, why }: Advice): TemplateResult {
  return html`<ol class="steps small wrap">
      ${steps.map(({ text }) => html`<li>${text}</li>`)}
    </ol>
    <p class="small soft wrap">${why}</p>`;
}

/** The expert's help. A hint stays open, and up to date, until the round or the choice is over. */
@customElement('dh-expedition-hint')
export class HintPanel extends View {
  static override styles = [
    adviceStyles,
    css`
      .card {
        gap: var(--space-2);
        padding: var(--space-2);
      }
      .row > button {
        flex: 1;
      }
    `,
  ];

  @property({ attribute: false }) stage!: Stage<ExpeditionTypes>;
  @state() private askedAt = '';
  /** The last that came since it was opened, which stays up while the next is worked out. */
  private advice?: Advice;
  private readonly job = hintJob<Advice>(this, () =>
    this.isOpen && this.stage.controls?.canAct ? this.stage.controls.at : undefined,
  );

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['H'], label: 'Show or hide a hint', run: () => this.toggle() }]);
  }

  /** A hint belongs to one round or one choice. A new scene is on its way as soon as a fight's end is shown. */
  private get moment(): string {
    const { view, event } = this.stage;
    const { region, path, scene } = view;
    const detail = scene.type === 'fight' ? scene.board.round : scene.type === 'choice' && scene.offers.length;
    return [region, path.length, scene.type, detail, event?.type === 'victory' && scene.type === 'fight'].join();
  }

  private get isOpen(): boolean {
    return this.askedAt === this.moment;
  }

  private toggle(): void {
    this.askedAt = this.isOpen ? '' : this.moment;
    this.advice = undefined;
  }

  private async delegate(): Promise<void> {
    const text =
      'The expert plays the rest of this fight, and you cannot step back in. It earns no experience, and a run that is half handed over unlocks nothing.';
    if ((await askPlayer('Hand this fight over?', text, ['Hand it over'])) === null) return;
    this.stage.controls?.markCoached();
    this.stage.controls?.act({ type: 'delegate' });
  }

  protected override updated(): void {
    const shown = (this.isOpen && this.job.value) || null;
    if (hint.value !== shown) hint.set(shown);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    hint.set(null);
  }

  private renderAdvice(): TemplateResult {
    const { value, status } = this.job;
    const latest = (this.advice = value ?? this.advice);
    if (!latest || status === 'failed' || status === 'cancelled') return jobStatus(this.job, 'Thinking');
    return html`${adviceInWords(latest)}
      <button
        class="small"
        aria-disabled=${!value}
        @click=${() => value && this.stage.controls?.act(value.steps[0].action)}
      >
        Do step 1
      </button>`;
  }

  override render(): TemplateResult {
    const { view, controls } = this.stage;
    return html`<section class="card stack" aria-label="Help">
      <div class="row tight">
        <button
          class="small"
          aria-pressed=${this.isOpen}
          title="A run that uses a hint is marked as helped"
          @click=${this.toggle}
        >
          ${icon(hintIcon)} Hint <kbd aria-hidden="true">H</kbd>
        </button>
        ${
          controls?.thinking
            ? html`<button class="small" @click=${controls.skip}>Skip ahead</button>`
            : html`<button class="small" ?disabled=${view.scene.type !== 'fight'} @click=${this.delegate}>
                ${icon(expertIcon)} Hand over
              </button>`
        }
      </div>
      <div class="stack tight" aria-live="polite" ?hidden=${!this.isOpen}>
        ${this.isOpen ? this.renderAdvice() : ''}
      </div>
    </section>`;
  }
}
