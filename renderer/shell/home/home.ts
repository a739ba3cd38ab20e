import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import moreIcon from '~icons/lucide/chevron-right';
import { titleOf } from '../../../engine/core/seats.ts';
import { formatNumber } from '../../../engine/core/words.ts';
import type { MatchListing } from '../../../preload/calls/matches.ts';
import { CARDS, cardOfMatch } from '../../games/index.ts';
import { request } from '../../ui/bridge.ts';
import { firstPaint } from '../../ui/first-paint.ts';
import { timeAgo, vars } from '../../ui/format.ts';
import type { GameCard, HomeEntry } from '../../ui/game-card.ts';
import { icon } from '../../ui/icon.ts';
import { go } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';
import { homeStyles } from './styles.ts';

/** So many fit a list without scrolling. */
const ROWS = 3;

const lastPlayedFirst = (matches: MatchListing[] = []): MatchListing[] =>
  matches.toSorted((a, b) => b.playedAt - a.playedAt);

@customElement('dh-home')
export class Home extends View {
  static override styles = homeStyles;

  private readonly unfinished = new Task(this, { args: () => [], task: () => request('match.unfinished', null) });
  /** Run once the screen is usable, so that start-up does not wait for it. */
  private readonly rest = new Task(this, {
    task: () =>
      Promise.all([
        request('history.list', { status: 'unfinished', page: 0 }),
        request('history.list', { status: 'finished', origin: 'played', page: 0 }),
      ]),
  });

  /** Run before `rest`. A game that cannot answer says why on its own screen. */
  private readonly extras = new Task(this, {
    task: () => {
      void import('../night/table-strip.ts');
      return Promise.all(
        CARDS.map(async (card) => {
          const [picture, entries] = await Promise.all([
            card.loadPicture?.(),
            card.loadEntries?.().catch(() => undefined),
          ]);
          return { card, picture, ...entries };
        }),
      );
    },
  });

  override updated(): void {
    if (this.unfinished.status !== TaskStatus.COMPLETE) return;
    requestAnimationFrame(() => {
      // The benchmark reads this mark.
      performance.mark('home-usable');
      void firstPaint.then(() => {
        if (this.extras.status === TaskStatus.INITIAL) void this.extras.run().then(() => this.rest.run());
      });
    });
  }

  private renderGame({ id, name, hue, door, ...card }: GameCard, place: number): TemplateResult {
    return html`<li class="tinted" .style=${vars({ hue })}>
      <button class="game felt" aria-label=${name} aria-describedby="${id}-tagline" @click=${() => go(id)}>
        <span class="picture">${this.extras.value?.[place].picture}</span>
        <span class="name display">${name}</span>
        <span class="tagline soft" id="${id}-tagline">${card.status?.() ?? card.tagline}</span>
      </button>
      ${door && html`<button class="door small" @click=${() => go(...door.path)}>${door.label} ${icon(moreIcon)}</button>`}
    </li>`;
  }

  private renderEntry(card: GameCard, { title, detail, action, path }: HomeEntry): TemplateResult {
    return html`<li class="tinted" .style=${vars({ hue: card.hue })}>
      <button
        class="match"
        title=${typeof detail === 'string' ? `${title}: ${detail}` : nothing}
        @click=${() => go(...path)}
      >
        ${icon(card.icon)}
        <span class="grow">
          <span class="clip">${title}</span>
          <span class="small soft clip">${detail}</span>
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
          : html`<p class="empty soft small">${empty}</p>`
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
    const extras = (list: 'underWay' | 'today'): unknown[] =>
      (this.extras.value ?? []).flatMap((extra) =>
        (extra[list] ?? []).map((entry) => this.renderEntry(extra.card, entry)),
      );
    const allUnfinished =
      waiting && waiting.total > ROWS
        ? { label: `See all ${formatNumber(waiting.total)}`, tab: 'unfinished' }
        : undefined;
    return html`<div class="page stack">
      <div class="welcome row spread">
        <h2>Pull up a chair</h2>
        <dh-table-strip></dh-table-strip>
      </div>
      <ul class="games" aria-label="Games">
        ${CARDS.map((card, place) => this.renderGame(card, place))}
      </ul>
      ${error instanceof Error ? html`<p class="bad centre" role="alert">${error.message}</p>` : ''}
      <div class="evening">
        ${this.renderList('Still on the table', 'A match that you leave waits here.', [...entries(unfinished), ...extras('underWay')], allUnfinished)}
        ${this.renderList('Today', '', [...extras('today'), ...CARDS.map((card) => this.renderPractice(card))])}
        ${this.renderList('Last results', 'Finished matches appear here.', entries(results), { label: 'Standings', tab: 'standings' })}
      </div>
    </div>`;
  }
}
