import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { listOf } from '../../../engine/core/words.ts';
import type { Growth, Look } from '../../../engine/league/types.ts';
import { confetti, confettiStyles } from '../../ui/cast/confetti.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { playSound } from '../../ui/sound.ts';
import { portrait } from './drawings.ts';
import './evolving.ts';
import { badgeMoment, momentStyles } from './moments.ts';
import { backdropOf, sprite, stepStyles } from './pieces.ts';
import { RunPage } from './run-page.ts';

const hasEvolved = ({ before, after }: Growth): boolean => before.number !== after.number;

/** After a win: the opponent's last word, the badge, and what the new level brings. */
@customElement('dh-league-victory')
export class Victory extends RunPage {
  static override styles = [
    stepStyles,
    momentStyles,
    confettiStyles,
    css`
      :host {
        gap: var(--space-2);
      }
      dh-league-evolving {
        flex: 1;
      }
      .scenery {
        position: relative;
        flex: 1;
        min-height: 230px;
        overflow: hidden;
        container-type: size;
      }
      .words {
        --portrait: min(34cqh, 20cqw);
        --badge: min(46cqh, 27cqw);
        justify-content: center;
        gap: 2.5cqw;
        height: 60%;
        padding-inline: 3cqw;
      }
      .words .card {
        position: relative;
        z-index: 1;
        flex: 0 1 26rem;
        padding: var(--space-2) var(--space-3);
      }
      .words h2 {
        font-size: clamp(1.1rem, 4cqw, 2.2rem);
      }
      .victors {
        --size: min(35cqh, 90cqw / var(--count));
        justify-content: center;
        gap: 1cqw;
      }
      .victors dh-sprite {
        animation: cheer calc(var(--beat) * 2.5) calc(var(--beat) * var(--order) * 0.6) 4;
      }
      @keyframes cheer {
        50% {
          translate: 0 -14%;
        }
      }
      .learned {
        gap: var(--space-1);
      }
      .learned li {
        --size: 28px;
        padding: 0 var(--space-3) 0 var(--space-1);
      }
    `,
  ];

  @state() private isEvolving = false;

  override firstUpdated(): void {
    const { road, stop } = this.run.view;
    if (road[stop - 1].badge) playSound('level');
  }

  private travel(): void {
    this.act({ type: 'travel' });
  }

  private renderScene(): TemplateResult {
    const { road, stop, victors } = this.run.view;
    const { id, opponent, badge, farewell, portrait: trainer } = road[stop - 1];
    const victor = (look: Look, order: number): TemplateResult =>
      html`<span .style=${vars({ order })}>${sprite(look)}</span>`;
    return html`<div class="scenery" .style=${backdropOf(id)}>
      <div class="words row tight">
        ${portrait(trainer, true)}
        <div class="card stack tight">
          <h2 tabindex="-1" ${takeFocus()}>${badge ? `You win the ${badge} Badge!` : `You beat ${opponent}!`}</h2>
          <p><b>${opponent}:</b> “${farewell}”</p>
        </div>
        ${badge ? badgeMoment(badge) : ''}
      </div>
      <div class="victors row tight" .style=${vars({ count: victors.length })}>${victors.map(victor)}</div>
      ${badge ? confetti() : ''}
    </div>`;
  }

  override render(): TemplateResult {
    const { growth, next, road, stop } = this.run.view;
    const evolved = growth.filter(hasEvolved);
    if (this.isEvolving)
      return html`<dh-league-evolving
        onward="Travel on"
        .growth=${evolved}
        @close=${this.travel}
      ></dh-league-evolving>`;
    const taught = ({ after, learned }: Growth): TemplateResult =>
      html`<li class="well row tight small">${sprite(after, 'inline')} ${after.name} learns ${listOf(learned)}.</li>`;
    const onward =
      evolved.length > 0
        ? html`<button class="primary gold large" @click=${() => (this.isEvolving = true)}>Go on</button>`
        : html`<button class="primary gold large" @click=${this.travel}>Travel on</button>`;
    return html`${this.renderScene()}
      <h3 class="centre" ?hidden=${next.level === road[stop - 1].level}>Your Pokémon grow to level ${next.level}</h3>
      <ul class="learned row centre">
        ${growth.filter((one) => !hasEvolved(one)).map(taught)}
      </ul>
      <div class="main-actions row centre">${onward}</div>`;
  }
}
