import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import firstIcon from '~icons/lucide/chevron-first';
import lastIcon from '~icons/lucide/chevron-last';
import backIcon from '~icons/lucide/chevron-left';
import forwardIcon from '~icons/lucide/chevron-right';
import copyIcon from '~icons/lucide/copy';
import pauseIcon from '~icons/lucide/pause';
import playIcon from '~icons/lucide/play';
import saveIcon from '~icons/lucide/save';
import { againstTheRest, lonePerson, type Seat } from '../../../engine/core/seats.ts';
import { SIDES, type Side } from '../../../engine/core/sides.ts';
import { percent, shorten } from '../../../engine/core/words.ts';
import type { MatchReview } from '../../../preload/calls/history.ts';
import { attempt, call, copyText } from '../../ui/bridge.ts';
import { segments, selectField } from '../../ui/fields.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { Job } from '../../ui/job.ts';
import { boardLayout } from '../../ui/match/layout.ts';
import '../../ui/match/log.ts';
import { enterMatch } from '../../ui/match/options-form.ts';
import type { Reviewed } from '../../ui/match/table.ts';
import { go, replaceAddress } from '../../ui/route.ts';
import { useShortcuts, type Shortcut } from '../../ui/shortcuts.ts';
import { busyState, failedState, jobState, jobStatus } from '../../ui/states.ts';
import { reportSaved } from '../../ui/toasts.ts';
import { View } from '../../ui/view.ts';
import './findings.ts';
import { chanceAt, swingsOf } from '../../ui/review/moments.ts';
import { Replayer } from './replayer.ts';
import './timeline.ts';

function chanceLine({ review, seats }: Reviewed, revision: number): TemplateResult {
  const figure = percent(chanceAt(review, revision), review.exact && !review.measure ? 1 : 0);
  if (review.measure) return html`${review.measure}: <b>${figure}</b>`;
  // A bound such as "<1%" is vague enough already.
  const about = review.exact || /^[<>]/.test(figure) ? '' : 'about';
  return html`<span title="A draw counts as half a win"
    >${seats[review.viewpoint].name}: ${about} <b>${figure}</b> to win</span
  >`;
}

const PANELS = [
  { value: 'review', content: 'Review' },
  { value: 'log', content: 'Log' },
];

/** A stored match on its own board, with the review beside it once it is over. */
@customElement('dh-review')
export class ReviewScreen extends View {
  static override styles = [
    boardLayout,
    css`
      .layout {
        grid-template-columns: minmax(0, 1fr) clamp(280px, 28%, 440px);
      }
      .layout.roomy {
        grid-template-columns: minmax(0, 1fr) clamp(320px, 40%, 680px);
      }
      .main,
      .side {
        gap: var(--space-2);
      }
      .transport {
        padding: var(--space-2) var(--space-3);
      }
      .transport .buttons {
        gap: 0;
      }
      .findings {
        position: relative;
        flex: 1 1 0;
        overflow-y: auto;
      }
      .side > .row > :is(button, fieldset) {
        flex: 1 1 auto;
        min-width: 0;
      }
      @media (max-width: 760px) {
        .layout,
        .layout.roomy {
          grid-template-columns: minmax(0, 1fr);
        }
        .findings {
          flex: none;
        }
      }
    `,
  ];

  @property() matchId = '';
  /** Where to start; the end if not given. */
  @property({ type: Number }) start = NaN;
  @state() private panel = 'review';
  /** Whom a match between two people is told for, once that has been chosen. */
  @state() private viewpoint?: Side;
  /** The same, for a match of more than two. */
  @state() private seat?: number;
  private replayer?: Replayer;
  /** Kept, so that the chart is drawn again only when the review or its viewpoint changes. */
  private told?: { source: MatchReview; review: MatchReview };

  private readonly opening = new Task(this, {
    args: () => [this.matchId],
    task: async ([id]) => (this.replayer = await Replayer.open(id, this.start, () => this.requestUpdate())),
  });

  private readonly review = new Job<string, MatchReview>(
    this,
    () => (this.isOver ? this.matchId : undefined),
    (id, ticket) => call('history.review', { id, ticket }),
  );

  constructor() {
    super();
    useShortcuts(this, () => (this.replayer ? this.shortcuts(this.replayer) : []));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.replayer?.close();
  }

  private get isOver(): boolean {
    return this.replayer?.replay.isOver ?? false;
  }

  private seek(revision: number): void {
    this.replayer?.goTo(revision);
    replaceAddress('review', this.matchId, Math.max(0, Math.min(revision, this.replayer?.last ?? 0)));
  }

  private shortcuts(replayer: Replayer): Shortcut[] {
    return [
      { keys: ['ArrowLeft'], label: 'Step back', repeats: true, run: () => this.seek(replayer.revision - 1) },
      { keys: ['ArrowRight'], label: 'Step forward', repeats: true, run: () => this.seek(replayer.revision + 1) },
      {
        keys: ['Home', 'End'],
        label: 'Go to the start or the end',
        run: (key) => this.seek(key === 'Home' ? 0 : replayer.last),
      },
      { keys: [' '], label: 'Play or pause', run: () => replayer.togglePlay() },
    ];
  }

  private renderTransport(replayer: Replayer): TemplateResult {
    const { revision, last, playing, replay, table } = replayer;
    const { outcome, seats } = replayer.position;
    const shown = this.reviewed(replayer);
    const review = shown?.review;
    const step = (svg: string, label: string, to: number): TemplateResult =>
      iconButton(svg, label, () => this.seek(to), to === revision || to < 0 || to > last);
    const practise = (): unknown =>
      outcome ??
      (table.playFrom
        ? table.playFrom(replayer.stage, review?.viewpoint ?? 0)
        : enterMatch(() => attempt('history.practise', { id: replay.id, revision })));
    const chance = shown && chanceLine(shown, revision);
    return html`<section class="transport card" aria-label="Replay">
      <dh-timeline
        .review=${review}
        .swings=${shown ? (table.swings?.(shown) ?? swingsOf(shown.review)) : []}
        .revision=${revision}
        .last=${last}
        .names=${(shown?.seats ?? seats).map(({ name }) => name)}
        @seek=${(event: CustomEvent<number>) => this.seek(event.detail)}
      ></dh-timeline>
      <div class="row tight">
        <div class="buttons row tight">
          ${step(firstIcon, 'Go to the start', 0)}
          <span data-repeats>${step(backIcon, 'Step back', revision - 1)}</span>
          ${iconButton(playing ? pauseIcon : playIcon, playing ? 'Pause' : 'Play', () => replayer.togglePlay())}
          <span data-repeats>${step(forwardIcon, 'Step forward', revision + 1)}</span>
          ${step(lastIcon, 'Go to the end', last)}
        </div>
        <span class="small soft number"
          >${review?.points.findLast((point) => point.revision <= revision)?.label ?? `${revision}/${last}`}</span
        >
        <p class="grow clip small">${outcome ? html`<b>${outcome.text}</b>` : chance}</p>
        <button class="small primary" aria-disabled=${outcome !== null} @click=${practise}>Play from here</button>
      </div>
    </section>`;
  }

  private reviewed({ replay, revision }: Replayer): Reviewed | undefined {
    const { value: source, status } = this.review;
    if (!source) return undefined;
    const { seats } = replay.frames[0].position;
    const place = { complete: status === 'done', revision, seek: (to: number): void => this.seek(to) };
    if (source.bySeat) {
      const seat = this.seatAmong(seats);
      return { ...place, review: source.bySeat[seat], seats: againstTheRest(seats, seat) };
    }
    const { viewpoint = source.viewpoint } = this;
    if (this.told?.source !== source || this.told.review.viewpoint !== viewpoint)
      this.told = { source, review: { ...source, viewpoint } };
    return { ...place, review: this.told.review, seats };
  }

  private seatAmong(seats: Seat[]): number {
    return (
      this.seat ??
      Math.max(
        0,
        seats.findIndex(({ player }) => player === 'person'),
      )
    );
  }

  private renderSeats(seats: Seat[], value: number, change: (seat: number) => void): TemplateResult {
    const options = seats.map(({ name }, seat) => ({ value: seat, content: shorten(name, 20) }));
    return selectField({ label: 'Review for', inline: true, value, options, change });
  }

  private renderTabs(shown?: Reviewed): TemplateResult {
    const panels = segments({
      label: 'Panel',
      hideLabel: true,
      value: this.panel,
      options: PANELS,
      change: (panel) => (this.panel = panel),
    });
    if (this.replayer && this.review.value?.bySeat) {
      const { seats } = this.replayer.position;
      return html`${panels}${this.renderSeats(seats, this.seatAmong(seats), (seat) => (this.seat = seat))}`;
    }
    const viewpoints =
      shown?.review.decisions.length && lonePerson(shown.seats) === null
        ? this.renderSeats(shown.seats, shown.review.viewpoint, (seat) => (this.viewpoint = SIDES[seat]))
        : '';
    return html`<div class="row">${panels}${viewpoints}</div>`;
  }

  private renderFindings(replayer: Replayer): TemplateResult {
    const { problem } = this.review;
    if (problem?.code === 'no-review')
      return html`<p class="small soft">${problem.message}</p>
        <dh-log .lines=${replayer.log}></dh-log>`;
    const shown = this.reviewed(replayer);
    const shared = (reviewed: Reviewed): TemplateResult =>
      html`<dh-findings .shown=${reviewed} .replay=${replayer.replay}></dh-findings>`;
    return html`<section class="findings card" aria-label="Review" tabindex="0">
      <h2 class="unseen">Review</h2>
      ${shown && !shown.complete ? jobStatus(this.review, 'Reviewing') : ''}
      ${shown ? (replayer.table.findings ?? shared)(shown) : jobState(this.review, 'Reviewing')}
    </section>`;
  }

  private renderReplay(replayer: Replayer): TemplateResult {
    const id = this.matchId;
    const { table, stage } = replayer;
    const shown = this.reviewed(replayer);
    return html`<div class="layout ${table.findings ? 'roomy' : ''}">
      <div class="main">
        <div class="board">${(shown && table.reviewBoard?.(stage, shown)) ?? table.board(stage)}</div>
        ${this.renderTransport(replayer)}
      </div>
      <div class="side">
        ${
          this.isOver
            ? this.renderTabs(shown)
            : html`<button class="primary" @click=${() => go('match', id)}>Continue this match</button>`
        }
        ${this.isOver && this.panel === 'review' ? this.renderFindings(replayer) : html`<dh-log .lines=${replayer.log}></dh-log>`}
        <div class="row">
          ${table.reviewTools?.(stage, { id, revision: replayer.revision })}
          <button class="small" @click=${async () => reportSaved(await attempt('history.export', { id }))}>
            ${icon(saveIcon)} Save match…
          </button>
          <button
            class="small"
            @click=${() => copyText(replayer.replay.log.map(({ text }) => text).join('\n'), 'The whole log')}
          >
            ${icon(copyIcon)} Copy log
          </button>
        </div>
      </div>
    </div>`;
  }

  override render(): unknown {
    const back = html`<button class="primary" @click=${() => go('history')}>Back to History</button>`;
    return this.opening.render({
      pending: () => busyState('Setting the table…'),
      error: (error) => failedState('This match could not be opened', error, back),
      complete: (replayer) => this.renderReplay(replayer),
    });
  }
}
