import { Task, TaskStatus } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import moreIcon from '~icons/lucide/chevron-right';
import { titleOf } from '../../engine/core/seats.ts';
import { formatNumber } from '../../engine/core/words.ts';
import type { MatchListing } from '../../preload/calls/matches.ts';
import { CARDS, cardOfMatch } from '../games/index.ts';
import { request } from '../ui/bridge.ts';
import { timeAgo, vars } from '../ui/format.ts';
import type { GameCard } from '../ui/game-card.ts';
import { icon } from '../ui/icon.ts';
import { go } from '../ui/route.ts';
import { View } from '../ui/view.ts';

/** So many fit a list without scrolling. */
const ROWS = 3;

const lastPlayedFirst = (matches: MatchListing[] = []): MatchListing[] =>
  matches.toSorted((a, b) => b.playedAt - a.playedAt);

interface Entry {
  title: string;
  detail: unknown;
  action?: string;
  path: string[];
}

/** The first paint needs a moment of main, which a long History would keep busy. */
const firstPaint = new Promise((resolve) =>
  new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
);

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
      gap: clamp(8px, 4vh - 14px, 36px);
      padding: 0 var(--space-5) 2vh;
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
      padding: clamp(12px, 7vh - 28px, 56px) var(--space-3) clamp(8px, 6vh - 26px, 44px);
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
      font-size: clamp(2rem, min(11vh - 28px, 5.5vw), 5.5rem);
    }
    .name {
      font-size: clamp(1.3rem, 2.2vw, 2.1rem);
    }
    .tagline {
      font-size: clamp(0.8125rem, 1.15vw, 1.05rem);
      font-weight: 450;
    }
    /* Its lists arrive one by one, and must not move the games under the pointer. */
    .evening {
      --list: clamp(176px, 36vh - 32px, 300px);
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
      gap: var(--space-3) clamp(10px, 1.4vw, 24px);
      min-height: calc(var(--list) + 22px);
    }
    .evening .row.spread {
      min-height: 28px;
    }
    .evening ul {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
      max-height: var(--list);
      margin: -5px;
      padding: 5px;
      overflow-y: auto;
    }
    .evening li {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    button.match {
      gap: var(--space-3);
      padding: clamp(3px, 0.8vh, 10px) var(--space-3);
      text-align: start;
      white-space: normal;
    }
    .match > .icon {
      color: var(--accent);
      font-size: 1.6rem;
    }
    .match .grow > * {
      display: block;
    }
    .match .small {
      font-weight: 450;
    }
    @media (max-width: 760px) {
      .games > li {
        flex-basis: 90px;
      }
      button.game {
        padding-inline: 0;
      }
      .name {
        font-size: 1.1rem;
      }
      .tagline {
        display: none;
      }
    }
  `;

  private readonly unfinished = new Task(this, { args: () => [], task: () => request('match.unfinished', null) });
  /** Run once the screen is usable, so that start-up does not wait for it. */
  private readonly rest = new Task(this, {
    task: () =>
      Promise.all([
        request('history.list', { status: 'unfinished', page: 0 }),
        request('history.list', { status: 'finished', origin: 'played', page: 0 }),
      ]),
  });

  override updated(): void {
    if (this.unfinished.status !== TaskStatus.COMPLETE) return;
    requestAnimationFrame(() => {
      // The benchmark reads this mark.
      performance.mark('home-usable');
      void firstPaint.then(() => {
        if (this.rest.status === TaskStatus.INITIAL) void this.rest.run();
      });
    });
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

  private renderEntry(card: GameCard, { title, detail, action, path }: Entry): TemplateResult {
    return html`<li class="tinted" .style=${vars({ hue: card.hue })}>
      <button
        class="match"
        title=${typeof detail === 'string' ? `${title}: ${detail}` : nothing}
        @click=${() => go(...path)}
      >
        ${icon(card.icon)}
        <span class="grow">
          <span class="clip">${title}</span>
          <span class="small soft ${typeof detail === 'string' ? 'clip' : ''}">${detail}</span>
        </span>
        ${action && html`<span class="chip">${action}</span>`}
      </button>
    </li>`;
  }

  private renderMatch({ id, game, seats, status, outcome, playedAt }: MatchListing): unknown {
    const card = cardOfMatch(id);
    const entry = outcome
      ? { title: outcome.text, detail: titleOf(seats), path: ['review', id] }
      : { title: titleOf(seats), detail: status, action: 'Continue', path: ['match', id] };
    const kind = card?.matches[game];
    const detail = [kind !== card?.name && kind, entry.detail, timeAgo(playedAt)].filter(Boolean).join(' · ');
    return card && this.renderEntry(card, { ...entry, detail });
  }

  private renderPractice(card: GameCard): unknown {
    const { name, practice } = card;
    return (
      practice &&
      this.renderEntry(card, {
        title: `${name} training`,
        detail: practice.status?.(),
        action: practice.label,
        path: practice.path,
      })
    );
  }

  private renderList(
    heading: string,
    empty: string,
    entries: unknown[],
    more?: { label: string; tab: string },
  ): unknown {
    return html`<section class="stack tight" aria-label=${heading}>
      <div class="row tight spread">
        <h2 class="eyebrow">${heading}</h2>
        ${more && html`<button class="quiet small" @click=${() => go('history', more.tab)}>${more.label} ${icon(moreIcon)}</button>`}
      </div>
      ${
        entries.length > 0
          ? html`<ul>
              ${entries}
            </ul>`
          : html`<p class="soft small">${empty}</p>`
      }
    </section>`;
  }

  override render(): TemplateResult {
    const { value: latest = [], error } = this.unfinished;
    const [waiting, finished] = this.rest.value ?? [];
    const older = waiting?.listings.filter(({ id, outcome }) => !outcome && latest.every((match) => match.id !== id));
    const unfinished = [...latest, ...lastPlayedFirst(older)];
    const results = lastPlayedFirst(finished?.listings).slice(0, ROWS);
    const entries = (matches: MatchListing[]): unknown[] => matches.map((match) => this.renderMatch(match));
    const allUnfinished =
      waiting && waiting.total > ROWS
        ? { label: `See all ${formatNumber(waiting.total)}`, tab: 'unfinished' }
        : undefined;
    return html`<div class="page stack">
      <div class="welcome stack tight">
        <h2>Pull up a chair</h2>
        <p class="soft">Fair dice, exact odds, and a review that tells luck from skill.</p>
      </div>
      <ul class="games" aria-label="Games">
        ${CARDS.map((card) => this.renderGame(card))}
      </ul>
      ${error instanceof Error ? html`<p class="bad centre" role="alert">${error.message}</p>` : ''}
      <div class="evening">
        ${this.renderList('Still on the table', 'A match that you leave waits here.', entries(unfinished), allUnfinished)}
        ${this.renderList(
          'Today',
          '',
          CARDS.map((card) => this.renderPractice(card)),
        )}
        ${this.renderList('Last results', 'Finished matches appear here.', entries(results), { label: 'Standings', tab: 'standings' })}
      </div>
    </div>`;
  }
}
