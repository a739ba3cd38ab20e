import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import mapIcon from '~icons/lucide/map';
import { capitalize, shareOfWin } from '../../../engine/core/words.ts';
import type { Advice, TurnVerdict } from '../../../engine/pig/coach.ts';
import type { PastChoice } from '../../../engine/pig/head-start/model.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import { icon } from '../../ui/icon.ts';
import { gameJob } from '../../ui/job.ts';
import type { Stage } from '../../ui/match/table.ts';
import '../../ui/puzzle/choices.ts';
import '../../ui/review/figures.ts';
import { settings } from '../../ui/settings.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { jobStatus } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { choicesOf } from './advice.ts';
import { coachMode, coachModeField, toggleCoach } from './coach-setting.ts';
import './map/dialog.ts';
import './map/heat-map.ts';
import { cellOf } from './map/reading.ts';
import { mannerOf } from './players.ts';

/** A cost that is not worth a child's thought. */
const SLIGHT = 0.001;
const WORKING = 'Working out best play';

@customElement('dh-pig-coach')
export class Coach extends View {
  static override styles = css`
    :host {
      display: contents;
    }
    .card {
      gap: var(--space-2);
      padding: var(--space-2) var(--space-3) var(--space-3);
    }
    .segments > .option {
      padding-block: 1px;
      font-size: var(--text-s);
    }
    .advice {
      min-height: 172px;
      gap: 6px;
    }
    .verdict {
      color: var(--accent);
      font-size: var(--text-l);
    }
    dh-pig-heat-map {
      width: min(100%, 22vh);
      margin-inline: auto;
    }
    @media (max-height: 760px) {
      dh-pig-heat-map {
        display: none;
      }
    }
  `;

  @property({ attribute: false }) stage!: Stage<PigTypes>;
  @state() private isMapOpen = false;
  /** A person's choices so far in this turn. */
  private choices: PastChoice[] = [];
  /** The latest turn that a person finished. Until a turn is over, any word about it would be advice. */
  private played?: { name: string; choices: PastChoice[] };
  private seenView?: unknown;
  private markedMatch?: string;

  private readonly advice = gameJob(this, ['pig', 'advice'], () => {
    const { outcome, view } = this.stage;
    return (coachMode() === 'before' && !outcome && view.standing) || undefined;
  });
  private readonly verdict = gameJob(this, ['pig', 'turnVerdict'], () =>
    coachMode() === 'after' ? this.played?.choices : undefined,
  );
  private readonly map = gameJob(this, ['pig', 'strategyMap'], () => {
    const { dice, goal } = this.stage.view;
    const isWanted = this.isMapOpen || (coachMode() === 'before' && this.isForTwo && this.advice.latest);
    return isWanted ? { dice, goal } : undefined;
  });

  constructor() {
    super();
    settings.watch(this);
    useShortcuts(this, () => [
      { keys: ['C'], label: 'Show or hide the coach', run: toggleCoach },
      ...(this.isForTwo ? [{ keys: ['M'], label: 'Open the strategy map', run: () => (this.isMapOpen = true) }] : []),
    ]);
  }

  private get isForTwo(): boolean {
    return this.stage.view.players.filter(({ hasLeft }) => !hasLeft).length <= 2;
  }

  override willUpdate(): void {
    const { view, settled } = this.stage;
    if (!settled || view === this.seenView) return;
    this.seenView = view;
    const { lastChoice, players, last } = view;
    if (!lastChoice || players[lastChoice.side].player !== 'person') {
      this.choices = [];
      return;
    }
    this.choices = [...this.choices, { standing: lastChoice.standing, held: lastChoice.type === 'hold' }];
    if (last?.type !== 'roll') this.played = { name: players[lastChoice.side].name, choices: this.choices };
  }

  override updated(): void {
    const { controls, view } = this.stage;
    const isAdvising = this.isMapOpen || (coachMode() === 'before' && this.advice.latest !== undefined);
    if (!controls || !isAdvising || view.players[view.mover].player !== 'person') return;
    if (this.markedMatch !== controls.at.id) controls.markCoached();
    this.markedMatch = controls.at.id;
  }

  private renderChances(name: string, advice: Advice): TemplateResult {
    return html`<p class="soft small clip">${advice.exact ? 'Chance' : 'Estimated chance'} of winning for ${name}</p>
      <dh-choices .choices=${choicesOf(advice)} ?estimated=${!advice.exact}></dh-choices>`;
  }

  private renderBefore(advice: Advice): TemplateResult {
    const { players, mover, dice } = this.stage.view;
    const { name, player } = players[mover];
    return html`<p class="verdict display">${capitalize(advice.instead)}</p>
      <p class="small">${player === 'person' ? advice.reason : mannerOf(player, dice, this.isForTwo)}</p>
      ${this.renderChances(name, advice)}`;
  }

  /** It names no total to aim for, which would serve for the next turn too. */
  private renderAfter(name: string, { held, standing, advice, cost }: TurnVerdict): TemplateResult {
    const choice = `${held ? 'Holding' : 'Rolling'} at ${standing.turnTotal}`;
    const fault = held ? 'was too early' : 'was too risky';
    const verdict = cost === 0 ? 'was right' : cost < SLIGHT ? 'was all but right' : fault;
    return html`<p class="soft small clip">${name}'s last turn</p>
      <p class="verdict display">${choice} ${verdict}</p>
      <dh-figures>
        ${this.renderChances(name, advice)}
        ${cost > 0 ? html`<p class="small">It cost ${advice.exact ? '' : 'about '}${shareOfWin(cost)}.</p>` : ''}
      </dh-figures>`;
  }

  private renderAdvice(): unknown {
    const { advice, verdict, played } = this;
    const isAfter = coachMode() === 'after';
    const job = isAfter ? verdict : advice;
    const isStalled = job.status === 'failed' || job.status === 'cancelled';
    if (isAfter && !played)
      return html`<p class="soft small">
        When your turn is over, the coach will say how you did. The match is not marked as coached.
      </p>`;
    // A verdict must never be paired with another turn's name.
    if (isAfter && played && verdict.value) return this.renderAfter(played.name, verdict.value);
    if (!isAfter && !isStalled && advice.latest) return this.renderBefore(advice.latest);
    if (!isStalled && job.share === 0) return '';
    return isAfter ? jobStatus(verdict, WORKING) : jobStatus(advice, WORKING);
  }

  private renderBody(): TemplateResult {
    const { view } = this.stage;
    const map = coachMode() === 'before' && this.isForTwo ? this.map.value : undefined;
    return html`<div
        class="advice stack"
        aria-live=${view.players[view.mover].player === 'person' ? 'polite' : 'off'}
        aria-atomic="true"
        aria-busy=${this.advice.status === 'running'}
      >
        ${this.renderAdvice()}
      </div>
      ${map ? html`<dh-pig-heat-map .map=${map} .mark=${cellOf(view.standing)}></dh-pig-heat-map>` : ''}`;
  }

  override render(): TemplateResult {
    const { view, outcome } = this.stage;
    return html`<section class="card stack" aria-label="Coach" ?hidden=${outcome !== null && !this.isForTwo}>
        <div class="row tight">
          <h2 class="eyebrow grow">${outcome ? 'Coach' : 'Coach speaks'}</h2>
          <button
            class="quiet small"
            aria-label="Strategy map"
            ?hidden=${!this.isForTwo}
            @click=${() => (this.isMapOpen = true)}
          >
            ${icon(mapIcon)} Map
          </button>
        </div>
        ${outcome ? '' : coachModeField(true)} ${coachMode() === 'off' || outcome ? '' : this.renderBody()}
      </section>
      ${
        this.isMapOpen
          ? html`<dh-pig-map-dialog
              .view=${view}
              .map=${this.map.value}
              .status=${jobStatus(this.map, 'Drawing the map')}
              @close=${() => (this.isMapOpen = false)}
            ></dh-pig-map-dialog>`
          : ''
      }`;
  }
}
