import { Task, TaskStatus } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { titleOf } from '../../engine/core/seats.ts';
import type { MatchListing } from '../../preload/calls/matches.ts';
import { CARDS, cardOfMatch } from '../games/index.ts';
import { request } from '../ui/bridge.ts';
import { timeAgo, vars } from '../ui/format.ts';
import type { GameCard } from '../ui/game-card.ts';
import { icon } from '../ui/icon.ts';
import { go } from '../ui/route.ts';
import { View } from '../ui/view.ts';

@customElement('dh-home')
export class Home extends View {
  static override styles = css`
    :host {
      display: grid;
      align-content: safe center;
      min-height: 100%;
    }
    .page {
      width: 100%;
      max-width: 1500px;
      gap: clamp(12px, 3.4vh, 40px);
      padding: 0 var(--space-5) 4vh;
    }
    .welcome {
      text-align: center;
    }
    .welcome h2 {
      font-size: clamp(1.6rem, 5.4vh, 3.4rem);
    }
    .games {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: clamp(10px, 1.4vw, 24px);
    }
    .games > li {
      display: grid;
      flex: 1 1 150px;
      max-width: 290px;
    }
    button.game {
      flex-direction: column;
      justify-content: start;
      gap: var(--space-2);
      padding: clamp(14px, 4.5vh, 56px) var(--space-3) clamp(14px, 3.5vh, 44px);
      white-space: normal;
      transition:
        translate var(--beat),
        box-shadow var(--beat);
      --focus: var(--accent);
    }
    button.game:hover {
      translate: 0 -6px;
      filter: brightness(1.08);
      box-shadow: var(--shadow-l);
    }
    .medal {
      display: grid;
      place-items: center;
      width: 1.85em;
      aspect-ratio: 1;
      margin-bottom: var(--space-1);
      border: 2px solid var(--gold);
      border-radius: 50%;
      outline: 1px solid rgb(242 193 78 / 0.4);
      outline-offset: 4px;
      background: var(--felt-deep);
      color: var(--gold);
      font-size: clamp(2.4rem, min(8.5vh, 5.5vw), 5.5rem);
    }
    .name {
      font-size: clamp(1.3rem, 2.2vw, 2.1rem);
    }
    .tagline {
      font-size: clamp(0.8125rem, 1.15vw, 1.05rem);
      font-weight: 450;
    }
    .unfinished {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
      gap: var(--space-2);
    }
    .unfinished li {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    button.match {
      gap: var(--space-3);
      padding: var(--space-2) var(--space-3);
      text-align: start;
    }
    .match > .icon {
      color: var(--accent);
      font-size: 1.6rem;
    }
    .match .clip {
      display: block;
    }
    .match .small {
      font-weight: 450;
    }
  `;

  private readonly unfinished = new Task(this, { args: () => [], task: () => request('match.unfinished', {}) });

  override updated(): void {
    // The benchmark reads this mark.
    if (this.unfinished.status === TaskStatus.COMPLETE) requestAnimationFrame(() => performance.mark('home-usable'));
  }

  private renderGame({ id, name, hue, ...card }: GameCard): TemplateResult {
    return html`<li class="tinted" .style=${vars({ hue })}>
      <button class="game felt" aria-label=${name} aria-describedby="${id}-tagline" @click=${() => go(id)}>
        <span class="medal">${icon(card.icon)}</span>
        <span class="name display">${name}</span>
        <span class="tagline soft" id="${id}-tagline">${card.status?.() ?? card.tagline}</span>
      </button>
    </li>`;
  }

  private renderMatch({ id, game, seats, status, playedAt }: MatchListing): unknown {
    const card = cardOfMatch(id);
    return (
      card &&
      html`<li class="tinted" .style=${vars({ hue: card.hue })}>
        <button class="match" @click=${() => go('match', id)}>
          ${icon(card.icon)}
          <span class="grow">
            <span class="clip">${titleOf(seats)}</span>
            <span class="clip small soft">${card.matches[game]} · ${status} · ${timeAgo(playedAt)}</span>
          </span>
          <span class="chip">Continue</span>
        </button>
      </li>`
    );
  }

  override render(): TemplateResult {
    const { value: matches = [], error } = this.unfinished;
    return html`<div class="page stack">
      <div class="welcome stack tight">
        <h2>Pull up a chair</h2>
        <p class="soft">Fair dice, exact odds, and a review that tells luck from skill.</p>
      </div>
      <ul class="games" aria-label="Games">
        ${CARDS.map((card) => this.renderGame(card))}
      </ul>
      ${error instanceof Error ? html`<p class="bad centre" role="alert">${error.message}</p>` : ''}
      <section class="stack tight" aria-labelledby="unfinished" ?hidden=${matches.length === 0}>
        <h2 class="eyebrow" id="unfinished">Still on the table</h2>
        <ul class="unfinished">
          ${matches.map((match) => this.renderMatch(match))}
        </ul>
      </section>
    </div>`;
  }
}
