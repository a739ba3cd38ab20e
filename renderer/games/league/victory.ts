import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { listOf } from '../../../engine/core/words.ts';
import type { Growth } from '../../../engine/league/types.ts';
import { takeFocus } from '../../ui/focus.ts';
import { playSound } from '../../ui/sound.ts';
import { portrait } from './drawings.ts';
import { badgeMoment, evolution, momentStyles } from './moments.ts';
import { backdropOf, sprite, stepStyles } from './pieces.ts';
import { Step } from './step.ts';

const hasEvolved = ({ before, after }: Growth): boolean => before.number !== after.number;

/** After a win: the opponent's last word, the badge, and what the new level brings. */
@customElement('dh-league-victory')
export class Victory extends Step {
  static override styles = [
    stepStyles,
    momentStyles,
    css`
      .scenery {
        --portrait: clamp(70px, 20vh, 190px);
        --badge: clamp(70px, 22vh, 210px);
        flex: 1;
        justify-content: center;
        gap: var(--space-4);
        max-height: 55vh;
        padding: var(--space-4);
        overflow: hidden;
      }
      .scenery .card {
        flex: 0 1 22rem;
      }
      .evolved {
        --size: clamp(56px, 16vh, 150px);
        gap: var(--space-2) var(--space-5);
        align-items: start;
      }
      .evolved li {
        align-items: center;
        max-width: 11rem;
      }
      .evolved p {
        position: relative;
      }
      .learned li {
        --size: 28px;
        padding: 0 var(--space-3) 0 var(--space-1);
      }
    `,
  ];

  override firstUpdated(): void {
    const { growth, road, stop } = this.run.view;
    if (road[stop - 1].badge || growth.some(hasEvolved)) playSound('level');
  }

  private renderGrowth(): TemplateResult {
    const { growth, next, road, stop } = this.run.view;
    const evolved = ({ before, after, learned }: Growth, order: number): TemplateResult =>
      html`<li class="stack tight">
        ${evolution(before, after, order + 1)}
        <p><b>${before.name} evolves into ${after.name}!</b></p>
        ${learned.length > 0 ? html`<p class="soft small">It learns ${listOf(learned)}.</p>` : ''}
      </li>`;
    const taught = ({ after, learned }: Growth): TemplateResult =>
      html`<li class="well row tight small">${sprite(after, 'inline')} ${after.name} learns ${listOf(learned)}.</li>`;
    return html`<h3 class="centre" ?hidden=${next.level === road[stop - 1].level}>
        Your Pokémon grow to level ${next.level}
      </h3>
      <ul class="evolved row centre">
        ${growth.filter(hasEvolved).map(evolved)}
      </ul>
      <ul class="learned row centre">
        ${growth.filter((one) => !hasEvolved(one)).map(taught)}
      </ul>`;
  }

  override render(): TemplateResult {
    const { road, stop } = this.run.view;
    const { id, opponent, badge, farewell, portrait: trainer } = road[stop - 1];
    return html`<div class="scenery row tight" .style=${backdropOf(id)}>
        ${portrait(trainer, true)}
        <div class="card stack tight">
          <h2 tabindex="-1" ${takeFocus()}>${badge ? `You win the ${badge} Badge!` : `You beat ${opponent}!`}</h2>
          <p><b>${opponent}:</b> “${farewell}”</p>
        </div>
        ${badge ? badgeMoment(badge) : ''}
      </div>
      ${this.renderGrowth()}
      <div class="main-actions row centre">
        <button class="primary gold large" @click=${() => this.act({ type: 'travel' })}>Travel on</button>
      </div>`;
  }
}
