import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import scrollIcon from '~icons/game-icons/scroll-unfurled';
import deleteIcon from '~icons/lucide/trash-2';
import { titleOf } from '../../../engine/core/seats.ts';
import { capitalize, plural } from '../../../engine/core/words.ts';
import type { GameId } from '../../../engine/games.ts';
import type { HistoryFilter, HistoryPage } from '../../../preload/calls/history.ts';
import type { MatchListing } from '../../../preload/calls/matches.ts';
import { CARDS, cardOfMatch } from '../../games/index.ts';
import { call } from '../../ui/bridge.ts';
import { checkbox, selectField, textField, type Option } from '../../ui/fields.ts';
import { timeAgo, vars } from '../../ui/format.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { Job } from '../../ui/job.ts';
import { go } from '../../ui/route.ts';
import { settings } from '../../ui/settings.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { changes } from './changes.ts';
import { deleteMatches, keepsResults, setKeepsResults } from './deletion.ts';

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

type Asked = HistoryFilter & { name: string; page: number };

/** Kept while the app runs, so that coming back from a review finds the list as it was. */
let lastAsked: Asked = { name: '', page: 0 };

/** Has the list open on the matches that can be continued. */
export function listUnfinished(): void {
  lastAsked = { name: '', status: 'unfinished', page: 0 };
}

@customElement('dh-match-list')
export class MatchList extends View {
  static override styles = css`
    .filters {
      align-items: end;
      padding-bottom: var(--space-3);
      border-bottom: 1px solid var(--line);
    }
    .filters .field {
      flex: 1 1 90px;
      max-width: 190px;
    }
    .selection {
      min-height: 40px;
      padding-block: var(--space-1);
      border-bottom: 1px solid var(--line);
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
    @media (max-width: 760px) {
      .badge {
        display: none;
      }
      .actions {
        width: auto;
      }
      .who,
      .result {
        flex-basis: 100px;
      }
    }
    nav {
      padding-top: var(--space-3);
    }
  `;

  @state() private asked = lastAsked;
  /** Of the page that is shown, so that nothing out of sight is deleted. */
  @state() private selected: string[] = [];

  // Only a search by name has to look at every match.
  private readonly listing = new Job<[Asked, number], HistoryPage>(
    this,
    () => [this.asked, changes.value],
    ([{ name, ...rest }], ticket) =>
      name.trim() === '' ? call('history.list', rest) : call('history.search', { ...rest, name, ticket }),
  );

  constructor() {
    super();
    changes.watch(this);
    settings.watch(this);
  }

  private get isFiltered(): boolean {
    const { game, status, origin, name } = this.asked;
    return Boolean(game ?? status ?? origin ?? name);
  }

  private ask(changed: Partial<Asked>): void {
    this.asked = lastAsked = { ...this.asked, page: 0, ...changed };
    this.selected = [];
  }

  private select(id: string, isSelected: boolean): void {
    this.selected = [...this.selected.filter((other) => other !== id), ...(isSelected ? [id] : [])];
  }

  private renderSelection(listings: MatchListing[]): TemplateResult {
    const chosen = listings.filter(({ id }) => this.selected.includes(id));
    const selectAll = (all: boolean): unknown => (this.selected = all ? listings.map(({ id }) => id) : []);
    return html`<div class="selection row small">
      ${checkbox({ label: 'Select this page', value: chosen.length === listings.length, change: selectAll })}
      <button class="small danger" ?hidden=${chosen.length === 0} @click=${() => deleteMatches(chosen)}>
        ${icon(deleteIcon)} Delete ${plural(chosen.length, 'match', 'matches')}
      </button>
      <span class="grow"></span>
      ${checkbox({ label: 'Keep deleted matches’ results in the standings', value: keepsResults(), change: setKeepsResults })}
    </div>`;
  }

  private renderMatch(listing: MatchListing): unknown {
    const { id, game, seats, status, settings, outcome, origin, uncounted, coached, playedAt } = listing;
    const card = cardOfMatch(id);
    const title = titleOf(seats);
    const levels = seats.map(({ player }) => player).filter((player) => player !== 'person' && player !== 'dice');
    const marks = [
      card?.matches[game],
      settings,
      ...new Set(levels.map(capitalize)),
      ...seats.map(({ name, person }) => person !== name && person),
      origin !== 'played' && capitalize(origin),
      uncounted,
      coached && 'With coach',
      timeAgo(playedAt),
    ];
    return (
      card &&
      html`<li class="row tinted" .style=${vars({ hue: card.hue })}>
        <input
          type="checkbox"
          aria-label="Select ${title}"
          .checked=${live(this.selected.includes(id))}
          @change=${(event: Event) => this.select(id, (event.target as HTMLInputElement).checked)}
        />
        <span class="badge">${icon(card.icon)}</span>
        <div class="who">
          <p class="clip" id=${id}><b>${title}</b></p>
          <p class="wrap small soft">${marks.filter(Boolean).join(' · ')}</p>
        </div>
        <div class="result">
          <p class="clip">${outcome?.text ?? 'Unfinished'}</p>
          <p class="clip small soft">${outcome ? '' : status}</p>
        </div>
        <div class="actions row tight">
          ${outcome ? '' : html`<button class="small primary" aria-describedby=${id} @click=${() => go('match', id)}>Continue</button>`}
          <button class="small" aria-describedby=${id} @click=${() => go('review', id)}>
            ${outcome ? 'Review' : 'Replay'}
          </button>
          ${iconButton(deleteIcon, `Delete ${title}`, () => deleteMatches([listing]))}
        </div>
      </li>`
    );
  }

  private renderPage({ listings, page, pages, total }: HistoryPage): TemplateResult {
    if (total === 0 && this.isFiltered) return emptyState(scrollIcon, 'No such match', 'No match fits these filters.');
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
      return html`<button class="small" aria-disabled=${!exists} @click=${() => exists && this.ask({ page: to })}>
        ${label}
      </button>`;
    };
    return html`${this.renderSelection(listings)}
      <ul aria-label="Matches">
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
    const { status, share, latest } = this.listing;
    // The last page stays in view unless the next one is slow to come.
    const value = status === 'done' || (status === 'running' && share === 0) ? latest : undefined;
    return html`<section class="card stack" aria-label="History">
      <div class="filters row" ?hidden=${value?.total === 0 && status === 'done' && !this.isFiltered}>
        ${textField({ label: 'Name', value: asked.name, placeholder: 'Search', change: (name) => this.ask({ name }) })}
        ${selectField({ label: 'Game', value: asked.game, options: GAMES, change: (game) => this.ask({ game }) })}
        ${selectField({ label: 'State', value: asked.status, options: STATUSES, change: (status) => this.ask({ status }) })}
        ${selectField({ label: 'Kind', value: asked.origin, options: ORIGINS, change: (origin) => this.ask({ origin }) })}
        <span class="grow"></span>
        <p class="soft small" role="status">${value && plural(value.total, 'match', 'matches')}</p>
      </div>
      ${value ? this.renderPage(value) : jobState(this.listing, 'Leafing through')}
    </section>`;
  }
}
