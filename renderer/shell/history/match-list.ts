import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import scrollIcon from '~icons/game-icons/scroll-unfurled';
import deleteIcon from '~icons/lucide/trash-2';
import { titleOf } from '../../../engine/core/seats.ts';
import { capitalize, plural } from '../../../engine/core/words.ts';
import type { GameId } from '../../../engine/games.ts';
import type { HistoryFilter, HistoryPage } from '../../../preload/calls/history.ts';
import type { MatchListing } from '../../../preload/calls/matches.ts';
import { CARDS, cardOfMatch } from '../../games/index.ts';
import { attempt, request } from '../../ui/bridge.ts';
import { selectField, type Option } from '../../ui/fields.ts';
import { timeAgo, vars } from '../../ui/format.ts';
import { icon, removeButton } from '../../ui/icon.ts';
import { go } from '../../ui/route.ts';
import { busyState, emptyState, failedState } from '../../ui/states.ts';
import { Store } from '../../ui/store.ts';
import { toast } from '../../ui/toasts.ts';
import { View } from '../../ui/view.ts';

type Options<Key extends keyof HistoryFilter> = Option<HistoryFilter[Key]>[];

const ANY = { value: undefined, content: 'All' };
const GAMES: Options<'game'> = [
  ANY,
  ...CARDS.flatMap(({ matches }) => Object.entries(matches)).map(([game, content]) => ({
    value: game as GameId,
    content,
  })),
];
const STATUSES: Options<'status'> = [
  ANY,
  { value: 'unfinished', content: 'Unfinished' },
  { value: 'finished', content: 'Finished' },
];
const ORIGINS: Options<'origin'> = [
  ANY,
  { value: 'played', content: 'Played here' },
  { value: 'practice', content: 'Practice' },
  { value: 'imported', content: 'From a file' },
];

/** Counts deletions and their undoing, which may come after the list that deleted has gone. */
const changes = new Store(0);
/** Kept while the app runs, so that coming back from a review finds the list as it was. */
let lastAsked: HistoryFilter & { page: number } = { page: 0 };

@customElement('dh-match-list')
export class MatchList extends View {
  static override styles = css`
    .filters {
      align-items: end;
      padding-bottom: var(--space-3);
      border-bottom: 1px solid var(--line);
    }
    .filters .field {
      width: 150px;
    }
    .card {
      gap: 0;
    }
    li {
      padding-block: var(--space-2);
      border-bottom: 1px solid var(--line);
    }
    li.row {
      gap: var(--space-1) var(--space-3);
    }
    .badge {
      display: grid;
      flex: none;
      place-items: center;
      width: 40px;
      height: 40px;
      border-radius: 50%;
      background: var(--felt);
      color: var(--gold);
      font-size: 1.35rem;
    }
    .who {
      flex: 3 1 200px;
      min-width: 0;
    }
    .result {
      flex: 2 1 140px;
      min-width: 0;
    }
    .actions {
      justify-content: end;
      width: 205px;
    }
    .state {
      flex: 1;
      height: auto;
    }
    nav {
      padding-top: var(--space-3);
    }
  `;

  @state() private asked = lastAsked;
  private readonly changes = changes.watch(this);

  private readonly listing = new Task(this, {
    args: () => [this.asked, this.changes.value] as const,
    task: ([asked]) => request('history.list', (lastAsked = asked)),
  });

  private async change(name: 'history.delete' | 'history.undelete', id: string): Promise<void> {
    if ((await attempt(name, { id })) === undefined) return;
    changes.set(changes.value + 1);
    if (name === 'history.delete') toast('The match was deleted.', { undo: () => this.change('history.undelete', id) });
  }

  private renderMatch({ id, game, seats, status, outcome, origin, coached, playedAt }: MatchListing): unknown {
    const card = cardOfMatch(id);
    const title = titleOf(seats);
    const levels = seats.map(({ player }) => player).filter((player) => player !== 'person' && player !== 'dice');
    const marks = [
      card?.matches[game],
      ...levels.map(capitalize),
      origin !== 'played' && capitalize(origin),
      coached && 'With coach',
      timeAgo(playedAt),
    ];
    return (
      card &&
      html`<li class="row tinted" .style=${vars({ hue: card.hue })}>
        <span class="badge">${icon(card.icon)}</span>
        <div class="who">
          <p class="clip" id=${id}><b>${title}</b></p>
          <p class="clip small soft">${marks.filter(Boolean).join(' · ')}</p>
        </div>
        <div class="result">
          <p class="clip">${outcome?.text ?? 'Unfinished'}</p>
          <p class="clip small soft">${status}</p>
        </div>
        <div class="actions row tight">
          ${outcome ? '' : html`<button class="small primary" aria-describedby=${id} @click=${() => go('match', id)}>Continue</button>`}
          <button class="small" aria-describedby=${id} @click=${() => go('review', id)}>
            ${outcome ? 'Review' : 'Replay'}
          </button>
          ${removeButton(deleteIcon, `Delete ${title}`, () => this.change('history.delete', id))}
        </div>
      </li>`
    );
  }

  private renderPage({ listings, page, pages, total }: HistoryPage): TemplateResult {
    const { game, status, origin } = this.asked;
    if (total === 0 && (game ?? status ?? origin))
      return emptyState(scrollIcon, 'No such match', 'No match fits these filters.');
    if (total === 0) {
      const play = html`<button class="primary" @click=${() => go()}>Choose a game</button>`;
      return emptyState(
        scrollIcon,
        'No matches yet',
        'Every match you play is kept here, to continue, replay and review.',
        play,
      );
    }
    const turn = (label: string, to: number): TemplateResult => {
      const exists = to >= 0 && to < pages;
      return html`<button
        class="small"
        aria-disabled=${!exists}
        @click=${() => exists && (this.asked = { ...this.asked, page: to })}
      >
        ${label}
      </button>`;
    };
    return html` <ul aria-label="Matches">
        ${repeat(
          listings,
          ({ id }) => id,
          (listing) => this.renderMatch(listing),
        )}
      </ul>
      <nav class="row centre" aria-label="Pages" ?hidden=${pages === 1}>
        ${turn('Newer', page - 1)}
        <span class="small soft">Page ${page + 1} of ${pages}</span> ${turn('Older', page + 1)}
      </nav>`;
  }

  override render(): TemplateResult {
    const { asked } = this;
    const { value, error } = this.listing;
    const filter = (changed: HistoryFilter): unknown => (this.asked = { ...asked, ...changed, page: 0 });
    return html`<section class="card stack" aria-label="History">
      <div class="filters row">
        ${selectField({ label: 'Game', value: asked.game, options: GAMES, change: (game) => filter({ game }) })}
        ${selectField({ label: 'State', value: asked.status, options: STATUSES, change: (status) => filter({ status }) })}
        ${selectField({ label: 'Kind', value: asked.origin, options: ORIGINS, change: (origin) => filter({ origin }) })}
        <span class="grow"></span>
        <p class="soft small" role="status">${value && plural(value.total, 'match', 'matches')}</p>
      </div>
      ${error ? failedState('History could not be read', error) : value ? this.renderPage(value) : busyState('Leafing through…')}
    </section>`;
  }
}
