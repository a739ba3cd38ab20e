import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import trophyIcon from '~icons/game-icons/laurels-trophy';
import { personFigure } from '../../../cast/heroes.ts';
import { plural } from '../../../engine/core/words.ts';
import type { NightScore } from '../../../preload/calls/players.ts';
import { attempt, request } from '../../ui/bridge.ts';
import { backdrop, backdropStyles } from '../../ui/cast/backdrop.ts';
import '../../ui/cast/figure.ts';
import '../../ui/cast/podium.ts';
import { takeFocus } from '../../ui/focus.ts';
import { peopleLoaded, playerLook } from '../../ui/players/people.ts';
import { go } from '../../ui/route.ts';
import { playSound } from '../../ui/sound.ts';
import { busyState, emptyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';

/** The end of a games night. */
@customElement('dh-night-podium')
export class PodiumScreen extends View {
  static override styles = [
    backdropStyles,
    css`
      :host {
        height: 100%;
        padding: 0 var(--space-4) var(--space-4);
      }
      .felt {
        height: 100%;
        min-height: 300px;
      }
      h2 {
        font-size: clamp(1.2rem, 5vh, 2.6rem);
        text-align: center;
      }
      .staged {
        display: grid;
        flex: 1;
        min-height: 0;
        padding-bottom: 2%;
      }
    `,
  ];

  private readonly night = new Task(this, {
    args: () => [],
    task: async () => (await Promise.all([request('night.score', null), peopleLoaded]))[0],
    onComplete: (night) => night?.isWon && playSound('win'),
  });

  private async leave(again: Promise<unknown>): Promise<void> {
    if ((await again) === null) go();
  }

  private renderPodium({ scores, goal }: NightScore): TemplateResult {
    const placed = scores.map(({ name, wins }) => {
      const place = 1 + scores.filter((other) => other.wins > wins).length;
      const picture = html`<dh-figure
        .figure=${personFigure(playerLook(name))}
        mood=${place === 1 ? 'glad' : 'calm'}
      ></dh-figure>`;
      return { name, place, picture, score: plural(wins, 'win') };
    });
    return html`<section class="felt stack" aria-label="Games night">
      <h2 class="wrap" tabindex="-1" ${takeFocus()}>${scores[0].name} wins the games night!</h2>
      <div class="staged">${backdrop('arena')}<dh-podium .placed=${placed}></dh-podium></div>
      <div class="row centre main-actions">
        <button class="primary gold" @click=${() => this.leave(attempt('night.start', { goal }))}>
          Another games night
        </button>
        <button @click=${() => this.leave(attempt('night.end', null))}>That’s all for tonight</button>
      </div>
    </section>`;
  }

  override render(): unknown {
    const home = html`<button class="primary" @click=${() => go()}>Back to the hall</button>`;
    return this.night.render({
      pending: () => busyState('Counting the wins…'),
      error: (error) => failedState('The score could not be read', error, home),
      complete: (night) =>
        night?.isWon
          ? this.renderPodium(night)
          : emptyState(trophyIcon, 'Nobody has won yet', 'The podium is for the end of a games night.', home),
    });
  }
}
