import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { scoreOf } from '../../../engine/core/seats.ts';
import type { LeagueTypes } from '../../../engine/league/types.ts';
import type { Stage } from '../../ui/match/table.ts';
import { View } from '../../ui/view.ts';
import { drawingStyles, portrait } from './drawings.ts';
import { MODE_NAMES } from './pieces.ts';

/** Beside a battle: the opponent, whose face shows how it is going. */
@customElement('dh-league-opponent')
export class OpponentCard extends View {
  static override styles = [
    drawingStyles,
    css`
      .card {
        --portrait: clamp(44px, 11vh, 100px);
        gap: var(--space-3);
        padding: var(--space-2);
      }
    `,
  ];

  @property({ attribute: false }) stage!: Stage<LeagueTypes>;

  override render(): TemplateResult {
    const { options, seats, view, outcome } = this.stage;
    const { portrait: trainer, place, mode } = options.league;
    const { team, active } = view.trainers[1];
    return html`<section class="card row tight" aria-label="Opponent">
      ${portrait(trainer, outcome ? scoreOf(outcome, 0) === 1 : team[active].hp === 0)}
      <div class="grow">
        <h2 class="clip">${seats[1].name}</h2>
        <p class="soft small wrap">${place} · ${MODE_NAMES[mode]}</p>
      </div>
    </section>`;
  }
}
