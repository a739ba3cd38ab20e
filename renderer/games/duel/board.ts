import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DuelState } from '../../../engine/duel/model.ts';
import type { DuelTypes } from '../../../engine/duel/types.ts';
import '../../ui/match/round-controls.ts';
import type { Stage } from '../../ui/match/table.ts';
import { View } from '../../ui/view.ts';
import './corner.ts';
import './odds.ts';

function describeInitiative({ dice: { initiative }, fighters }: DuelState): string {
  if (!initiative) return '';
  if (initiative[0] === initiative[1]) return 'Simultaneous!';
  return `${fighters[initiative[0] > initiative[1] ? 0 : 1].name} strikes first`;
}

@customElement('dh-duel-board')
export class DuelBoard extends View {
  static override styles = css`
    :host {
      container-type: size;
    }
    .felt {
      height: 100%;
      gap: clamp(4px, 1.8cqh, 20px);
      padding: clamp(6px, 2.6cqh, 28px);
    }
    h2 {
      flex: none;
      font-size: clamp(1rem, 3.6cqh, 1.9rem);
    }
    .corners {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
      gap: var(--space-3);
      min-height: 0;
    }
  `;

  @property({ attribute: false }) stage!: Stage<DuelTypes>;
  /** The position between rounds. Odds mean nothing in the middle of one. */
  private between?: DuelState;

  override willUpdate(): void {
    if (this.stage.settled) this.between = this.stage.view;
  }

  private renderOdds(): unknown {
    const { fighters, hp, round } = this.between ?? this.stage.view;
    if (this.stage.outcome || hp.some((left) => left <= 0)) return '';
    const now = fighters.map((fighter, side) => ({ ...fighter, hp: hp[side] }));
    return html`<dh-duel-odds .fighters=${now} .underWay=${round > 0}></dh-duel-odds>`;
  }

  override render(): TemplateResult {
    const { view, controls } = this.stage;
    const isBetween = controls?.canAct === true;
    return html`<section class="felt stack" aria-label="Duel">
      <div class="row tight spread">
        <h2>Round ${isBetween || view.round === 0 ? view.round + 1 : view.round}</h2>
        <b class="clip"
          >${isBetween && view.round > 0 ? `The dice show round ${view.round}` : describeInitiative(view)}</b
        >
      </div>
      <div class="corners">
        ${[0, 1].map((side) => html`<dh-duel-corner .stage=${this.stage} .side=${side}></dh-duel-corner>`)}
      </div>
      ${this.renderOdds()}
      ${controls ? html`<dh-round-controls label="Enter to Fight!" .controls=${controls}></dh-round-controls>` : ''}
    </section>`;
  }
}
