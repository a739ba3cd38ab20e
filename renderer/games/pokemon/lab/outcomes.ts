import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bothSides, type Pair } from '../../../../engine/core/sides.ts';
import { percent } from '../../../../engine/core/words.ts';
import type { DiceOutcome, LabChoice } from '../../../../engine/pokemon/teams/lab/model.ts';
import type { Situation } from '../../../../engine/pokemon/teams/situation/model.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { gameJob } from '../../../ui/job.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { advanceTo } from './store.ts';

/** The ways that two choices can turn out. It fires `close`, with the position if one was picked. */
@customElement('dh-lab-outcomes')
export class Outcomes extends View {
  static override styles = css`
    :host {
      --width: 46rem;
    }
    li button {
      justify-content: start;
      width: 100%;
      padding-block: var(--space-1);
      font-weight: 450;
      text-align: start;
      white-space: normal;
    }
    li b {
      flex: none;
      width: 2.8em;
    }
  `;

  @property({ attribute: false }) situation!: Situation;
  @property({ attribute: false }) pair!: Pair<LabChoice>;

  private readonly outcomes = gameJob(this, ['teams', 'outcomes'], () => ({
    situation: this.situation,
    actions: bothSides((side) => this.pair[side].action),
  }));

  private renderOutcome({ chance, lines, situation }: DiceOutcome, index: number): TemplateResult {
    return html`<li>
      <button ${index === 0 ? takeFocus() : nothing} @click=${() => this.emit('close', situation)}>
        <b class="number">${percent(chance, 0)}</b><span class="small">${lines.map(({ text }) => text).join(' ')}</span>
      </button>
    </li>`;
  }

  override render(): TemplateResult {
    const { value } = this.outcomes;
    const [red, blue] = this.pair.map(({ label }) => label);
    return html`<dh-dialog heading="What do the dice do?" @close=${() => this.emit('close')}>
      <div class="stack">
        <p class="small soft">
          Red: ${red}. Blue: ${blue}. The chances come from 200 tries, so the rarest outcomes may be missing.
        </p>
        ${value ? '' : jobStatus(this.outcomes, 'Trying the turn')}
        <ul class="stack tight">
          ${value?.map((outcome, index) => this.renderOutcome(outcome, index))}
        </ul>
      </div>
    </dh-dialog>`;
  }
}

export async function pickOutcome(situation: Situation, pair: Pair<LabChoice>): Promise<void> {
  const next = await showDialog<Situation | null>(
    (close) =>
      html`<dh-lab-outcomes
        .situation=${situation}
        .pair=${pair}
        @close=${({ detail }: CustomEvent<Situation | null>) => close(detail)}
      ></dh-lab-outcomes>`,
  );
  if (next) advanceTo(next);
}
