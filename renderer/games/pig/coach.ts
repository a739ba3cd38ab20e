import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import mapIcon from '~icons/lucide/map';
import { capitalize, shareOfWin } from '../../../engine/core/words.ts';
import type { Advice } from '../../../engine/pig/coach.ts';
import type { Standing } from '../../../engine/pig/model.ts';
import type { PigTypes, PigView } from '../../../engine/pig/types.ts';
import { icon } from '../../ui/icon.ts';
import { gameJob } from '../../ui/job.ts';
import type { Stage } from '../../ui/match/table.ts';
import '../../ui/puzzle/choices.ts';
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
      font-size: var(--text-xl);
    }
    .verdict.past {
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
  /** The latest choice by a person. */
  private played: PigView['lastChoice'] = null;
  private markedMatch?: string;

  private readonly advice = gameJob(this, ['pig', 'advice'], () => this.asked ?? undefined);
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

  private get asked(): Standing | null {
    const { outcome, view } = this.stage;
    return { before: outcome ? null : view.standing, after: this.played?.standing ?? null, off: null }[coachMode()];
  }

  override willUpdate(): void {
    const { lastChoice, players } = this.stage.view;
    if (lastChoice && players[lastChoice.side].player === 'person') this.played = lastChoice;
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
    return html`<p class="verdict display">${capitalize(advice.best)}</p>
      ${this.renderChances(name, advice)}
      <p class="small">${player === 'person' ? advice.why : mannerOf(player, dice, this.isForTwo)}</p>`;
  }

  private renderAfter({ side, type, standing }: NonNullable<Coach['played']>, advice: Advice): TemplateResult {
    const cost = Math.abs(advice.winIfRoll - (advice.winIfHold ?? 0));
    const verdict =
      type === advice.best
        ? 'was right'
        : cost < 0.0005
          ? 'was all but right'
          : `cost ${advice.exact ? '' : 'about '}${shareOfWin(cost)}`;
    return html`<p class="verdict past display">${capitalize(type)}ing at ${standing.turnTotal} ${verdict}</p>
      ${this.renderChances(this.stage.seats[side].name, advice)}
      <p class="small">${advice.why}</p>`;
  }

  private renderAdvice(): unknown {
    const { advice, played } = this;
    const isAfter = coachMode() === 'after';
    if (isAfter && !played)
      return html`<p class="soft small">
        Make your choice, and the coach will say what it was worth. The match is not marked as coached.
      </p>`;
    // A verdict must never be paired with the answer about another position.
    const answer = isAfter ? advice.value : advice.latest;
    const isStalled = advice.status === 'failed' || advice.status === 'cancelled';
    if (!answer || isStalled) return isStalled || advice.share > 0 ? jobStatus(advice, 'Working out best play') : '';
    return isAfter && played ? this.renderAfter(played, answer) : this.renderBefore(answer);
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
