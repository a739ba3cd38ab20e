import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Position } from '../../../../engine/duel/tactics/model.ts';
import { gameJob } from '../../../ui/job.ts';
import '../../../ui/odds.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { winsLabel } from '../words.ts';

/** The exact chances with best play by both. Asking for them has the duel solved before the computer needs it. */
@customElement('dh-tactics-odds')
export class TacticsOdds extends View {
  static override styles = css`
    :host {
      position: relative;
      height: 2.1rem;
      container-type: inline-size;
    }
    .note {
      position: absolute;
      inset: 0 0 auto;
    }
    @container (width < 480px) {
      .note {
        display: none;
      }
    }
  `;

  @property({ attribute: false }) position!: Position;
  @property({ attribute: false }) names: string[] = [];
  @property({ attribute: false }) colours: (string | undefined)[] = [];

  private readonly odds = gameJob(this, ['tactics', 'odds'], () => {
    const { fighters, bestOf, wins, hp, last } = this.position;
    const [first, second] = fighters.map(({ hp, hit, die }) => ({ hp, hit, die }));
    return { fighters: [first, second], bestOf, wins, hp, last } satisfies Position;
  });

  override render(): unknown {
    const { latest, status, share } = this.odds;
    // The last answer stays up through a solve that is too short to report its progress.
    if (latest === undefined || (status !== 'done' && (status !== 'running' || share > 0)))
      return jobStatus(this.odds, 'Solving the duel');
    const shares = [latest, 1 - latest].map((chance, side) => ({
      label: winsLabel(this.names[side]),
      chance,
      colour: this.colours[side],
    }));
    return html`<dh-odds .shares=${shares}></dh-odds>
      <p class="note soft small centre">if both play their best</p>`;
  }
}
