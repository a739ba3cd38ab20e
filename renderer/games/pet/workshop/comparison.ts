import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber, plural } from '../../../../engine/core/words.ts';
import type { Comparison, Ending, Story } from '../../../../engine/pet/workshop/check.ts';
import { attempt } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { playSound } from '../../../ui/sound.ts';
import { View } from '../../../ui/view.ts';
import '../art/portrait.ts';
import '../art/room.ts';
import { poseOfAction } from './poses.ts';
import { trialPaused, workshop } from './store.ts';

/** What Check found: that the two machines agree, or the shortest story in which they do not. */
@customElement('dh-pet-comparison')
export class ComparisonDialog extends View {
  static override styles = css`
    dh-dialog {
      --width: 620px;
    }
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: var(--space-1) var(--space-3);
    }
    dt {
      color: var(--accent);
      font-weight: 700;
    }
    .endings {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: var(--space-3);
    }
    dh-pet-room {
      height: clamp(80px, 22vh, 190px);
    }
    dh-pet-portrait {
      margin-top: var(--space-4);
      --size: 110px;
    }
  `;

  @property({ attribute: false }) comparison!: Comparison;

  private readonly close = (): void => this.emit('close');

  private readonly showStory = async (): Promise<void> => {
    trialPaused.set(true);
    await workshop.change('petWorkshop.showStory', null);
    this.close();
  };

  private renderStory({ ticks, lines, mine, standard, food, toy }: Story): TemplateResult {
    const { situations, differing } = this.comparison;
    const ending = (heading: string, { action, text }: Ending, coat: number): TemplateResult =>
      html`<section class="stack tight" aria-label=${heading}>
        <h3>${heading}</h3>
        <dh-pet-room
          aria-hidden="true"
          still
          stage="youngster"
          .coat=${coat}
          .pose=${poseOfAction(action, toy)}
          .food=${Number(food)}
          .toy=${toy}
        ></dh-pet-room>
        <p class="small wrap">${text}</p>
      </section>`;
    return html`<dh-dialog heading="The machines differ after ${plural(ticks, 'tick')}" @close=${this.close}>
      <div class="stack">
        <p class="small soft">
          They act differently in ${formatNumber(differing)} of the ${plural(situations, 'situation')} that your pet can
          get into. This is the shortest way to one.
        </p>
        <dl>
          ${lines.map(
            ({ when, text }) =>
              html`<dt>${when}</dt>
                <dd>${text}</dd>`,
          )}
        </dl>
        <div class="endings">${ending('Your machine', mine, 3)}${ending('The standard machine', standard, 0)}</div>
      </div>
      <button slot="actions" @click=${this.showStory}>Take my pet there</button>
      <button slot="actions" class="primary" autofocus @click=${this.close}>Back to the rows</button>
    </dh-dialog>`;
  }

  override render(): TemplateResult {
    const { story, situations } = this.comparison;
    if (story) return this.renderStory(story);
    return html`<dh-dialog heading="The machines act the same" @close=${this.close}>
      <div class="row tight">
        <dh-pet-portrait stage="youngster" pose="playing" .coat=${3}></dh-pet-portrait>
        <p>
          In all ${plural(situations, 'situation')} that your pet can get into, it does just what a standard pet does.
          Move or change a row, and check again.
        </p>
      </div>
      <button slot="actions" class="primary" autofocus @click=${this.close}>Back to the rows</button>
    </dh-dialog>`;
  }
}

export async function check(): Promise<void> {
  const comparison = await attempt('petWorkshop.check', null);
  if (!comparison) return;
  playSound(comparison.story ? 'miss' : 'win');
  await showDialog(
    (close) => html`<dh-pet-comparison .comparison=${comparison} @close=${() => close()}></dh-pet-comparison>`,
  );
}
