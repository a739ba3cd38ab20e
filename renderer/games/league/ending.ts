import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { personFigure } from '../../../cast/heroes.ts';
import { plural } from '../../../engine/core/words.ts';
import { attempt } from '../../ui/bridge.ts';
import { confetti, confettiStyles } from '../../ui/cast/confetti.ts';
import '../../ui/cast/figure.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { playerLook } from '../../ui/players/people.ts';
import { go } from '../../ui/route.ts';
import { playSound } from '../../ui/sound.ts';
import { toast } from '../../ui/toasts.ts';
import { portrait } from './drawings.ts';
import { arrival, momentStyles } from './moments.ts';
import { backdropOf, MODE_NAMES, stepStyles } from './pieces.ts';
import { RunPage } from './run-page.ts';

/** The Hall of Fame, or the place where a run fell short. */
@customElement('dh-league-ending')
export class Ending extends RunPage {
  static override styles = [
    stepStyles,
    momentStyles,
    confettiStyles,
    css`
      .scenery {
        --portrait: clamp(70px, 26vh, 220px);
        position: relative;
        display: grid;
        flex: 1;
        place-content: center;
        min-height: 220px;
        overflow: hidden;
        container-type: size;
      }
      .short {
        filter: grayscale(0.7);
      }
      /* They stand in a wedge, with their trainer at its point. */
      .team {
        --size: min(30cqh, 17cqw);
      }
      .team li,
      .champion {
        position: absolute;
        bottom: calc(4% + var(--rank) * 22%);
        left: calc(50% + var(--side) * (40% - var(--rank) * 10%));
        align-items: center;
        gap: 0;
        translate: -50%;
      }
      .team .chip {
        position: relative;
      }
      .champion {
        --figure: min(48cqh, 30cqw);
        bottom: 3%;
        left: 50%;
      }
    `,
  ];

  @state() private isSaved = false;

  override firstUpdated(): void {
    if (this.run.view.phase === 'won') playSound('win');
  }

  private async saveTeam(): Promise<void> {
    const { champions } = this.run;
    if (this.isSaved || !champions) return;
    this.isSaved = true;
    this.isSaved = Boolean(await attempt('teams.create', { name: 'League champions', members: champions }));
    if (this.isSaved) toast('“League champions” is now among your teams, under Team battle.');
  }

  private renderFame(): TemplateResult {
    const { player, mode, view } = this.run;
    const { box, party, defeats, next, phase } = view;
    const honoured = (place: number, order: number): TemplateResult =>
      html`<li class="stack tight" .style=${vars({ rank: Math.floor(order / 2), side: order % 2 ? 1 : -1 })}>
        ${arrival(box[place], 2 * order)}<span class="chip gold">${box[place].name}</span>
      </li>`;
    const cave = html`<button class="primary gold large" @click=${() => this.act({ type: 'travel' })}>
      Enter Cerulean Cave
    </button>`;
    return html`<div class="centre stack tight">
        <h2 class="wrap" tabindex="-1" ${takeFocus()}>${player} enters the Hall of Fame!</h2>
        <p class="soft">
          Champion in ${MODE_NAMES[mode]}, ${defeats > 0 ? `after ${plural(defeats, 'defeat')}` : 'without a defeat'}.
          ${next.opponent}: “${next.farewell}”
        </p>
      </div>
      <div class="scenery" .style=${backdropOf(next.id)}>
        <ul class="team" aria-label="The champion team">
          ${party.map(honoured)}
        </ul>
        <dh-figure class="champion" mood="glad" .figure=${personFigure(playerLook(player))}></dh-figure>
        ${confetti()} ${confetti(3 * party.length)}
      </div>
      <div class="main-actions row centre">
        ${phase === 'won' ? cave : this.renderAgain()}
        <button class="large" aria-disabled=${this.isSaved} @click=${this.saveTeam}>
          ${this.isSaved ? 'Team saved' : 'Save this team'}
        </button>
      </div>`;
  }

  private renderAgain(): TemplateResult {
    return html`<button class="primary gold large" @click=${() => go('pokemon', 'league', 'new')}>
      Start a new run
    </button>`;
  }

  override render(): TemplateResult {
    const { isChampion, badges, view } = this.run;
    if (isChampion) return this.renderFame();
    const { next, stop } = view;
    return html`<div class="centre stack tight">
        <h2 tabindex="-1" ${takeFocus()}>The road ends at ${next.opponent}</h2>
        <p class="soft">
          You won ${plural(stop, 'battle')} and ${plural(badges.length, 'badge')}. Your badges and your Pokédex are
          yours to keep.
        </p>
      </div>
      <div class="scenery short" .style=${backdropOf(next.id)}>${portrait(next.portrait)}</div>
      <div class="main-actions row centre">${this.renderAgain()}</div>`;
  }
}
