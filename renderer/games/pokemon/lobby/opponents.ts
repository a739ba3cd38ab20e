import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import scalesIcon from '~icons/game-icons/scales';
import { SIDES, otherSide, type Side } from '../../../../engine/core/sides.ts';
import { percent } from '../../../../engine/core/words.ts';
import type { Opponent } from '../../../../engine/pokemon/solver/fair.ts';
import type { Species } from '../../../../engine/pokemon/species.ts';
import { icon } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import '../scene/sprite.ts';

/** Ranks every opponent for one side's Pokémon. It fires `pick` with the other side and a name. */
@customElement('dh-fair-opponents')
export class FairOpponents extends View {
  static override styles = css`
    :host {
      flex: 1;
      min-height: 180px;
    }
    .card {
      height: 100%;
      gap: var(--space-2);
      padding: var(--space-3);
    }
    .state {
      padding: 0;
    }
    h2,
    .note {
      padding-inline: var(--space-1);
    }
    ol {
      flex: 1 1 0;
      overflow-y: auto;
    }
    li button {
      --size: 46px;
      width: 100%;
      padding-inline: var(--space-2);
      outline-offset: -3px;
      text-align: start;
    }
  `;

  @property({ attribute: false }) dex: Species[] = [];
  /** By side. */
  @property({ attribute: false }) chosen: (string | undefined)[] = [];
  @property({ type: Boolean }) locked = false;
  /** Whose opponents are wanted. */
  @state() private side?: Side;

  private readonly ranking = gameJob(
    this,
    ['pokemon', 'opponents'],
    () => {
      const { side } = this;
      const species = side === undefined ? undefined : this.chosen[side];
      return side === undefined || species === undefined ? undefined : { species, side };
    },
    'background',
  );

  override willUpdate(): void {
    if (this.side !== undefined && !this.chosen[this.side]) this.side = undefined;
  }

  private renderOffer(): TemplateResult {
    const side = SIDES.find((at) => this.chosen[at]);
    const next = side === undefined ? 'Name a Pokémon to see' : `For ${this.chosen[side]}, see`;
    return html`<div class="state">
      ${icon(scalesIcon)}
      <p class="soft">Most matchups are decided before they start. ${next} which are close.</p>
      <button ?disabled=${side === undefined} @click=${() => (this.side = side)}>Find a fair opponent</button>
    </div>`;
  }

  private renderRanking(side: Side): TemplateResult {
    const { ranking } = this;
    const row = ({ number, chance }: Opponent): TemplateResult => {
      const { name, types } = this.dex[number - 1];
      return html`<li>
        <button
          class="quiet"
          aria-pressed=${this.chosen[otherSide(side)] === name}
          aria-disabled=${this.locked}
          @click=${() => this.locked || this.emit('pick', { side: otherSide(side), name })}
        >
          <dh-sprite .number=${number} .types=${types}></dh-sprite><span class="grow clip">${name}</span>
          <span class="number">${percent(chance)}</span>
        </button>
      </li>`;
    };
    return html`<h2 class="eyebrow">Fair opponents</h2>
      <p class="note soft small">
        ${this.locked ? 'Press Restart to choose another opponent.' : `${this.chosen[side]}'s chance against each, the most even first.`}
      </p>
      ${ranking.status === 'done' ? '' : jobStatus(ranking, 'Solving 150 battles')}
      <ol>
        ${ranking.value?.map(row)}
      </ol>`;
  }

  override render(): TemplateResult {
    return html`<section class="card stack" aria-label="Fair opponents">
      ${this.side === undefined ? this.renderOffer() : this.renderRanking(this.side)}
    </section>`;
  }
}
