import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import checkIcon from '~icons/lucide/check';
import mapIcon from '~icons/lucide/map';
import { capitalize } from '../../../engine/core/words.ts';
import type { Advice } from '../../../engine/pig/coach.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import { percent } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { gameJob } from '../../ui/job.ts';
import type { Stage } from '../../ui/match/table.ts';
import { settings } from '../../ui/settings.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { jobStatus } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { isCoachShown, toggleCoach } from './coach-setting.ts';
import './map/dialog.ts';
import './map/heat-map.ts';
import { PLAYERS } from './players.ts';

/** Enough decimals to tell the two chances apart, within reason. */
function digitsFor({ winIfRoll, winIfHold }: Advice): number {
  if (winIfHold === null) return 1;
  return [1, 2].find((digits) => percent(winIfRoll, digits) !== percent(winIfHold, digits)) ?? 3;
}

@customElement('dh-pig-coach')
export class Coach extends View {
  static override styles = css`
    .card {
      gap: var(--space-2);
      padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    }
    .body {
      gap: var(--space-2);
      margin: 0 var(--space-2) var(--space-1) 0;
    }
    .advice {
      min-height: 160px;
      gap: 6px;
    }
    .verdict {
      color: var(--accent);
      font-size: var(--text-xl);
    }
    .choices > div {
      flex: 1;
      padding: 2px var(--space-2);
      border: 2px solid var(--line);
      border-radius: 10px;
    }
    .choices > .best {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
    dd {
      font-weight: 700;
    }
    dh-pig-heat-map {
      width: min(100%, 24vh);
      margin-inline: auto;
    }
    @media (max-height: 700px) {
      dh-pig-heat-map {
        display: none;
      }
    }
  `;

  @property({ attribute: false }) stage!: Stage<PigTypes>;
  @state() private isMapOpen = false;

  private readonly advice = gameJob(this, ['pig', 'advice'], () =>
    isCoachShown() && !this.stage.outcome ? (this.stage.view.standing ?? undefined) : undefined,
  );
  private readonly map = gameJob(this, ['pig', 'strategyMap'], () => {
    const { dice, goal } = this.stage.view;
    return this.isMapOpen || (isCoachShown() && this.advice.latest) ? { dice, goal } : undefined;
  });

  constructor() {
    super();
    settings.watch(this);
    useShortcuts(this, () => [
      { keys: ['C'], label: 'Show or hide the coach', run: toggleCoach },
      { keys: ['M'], label: 'Open the strategy map', run: () => (this.isMapOpen = true) },
    ]);
  }

  private renderAdvice(): TemplateResult {
    const { status, latest: advice } = this.advice;
    if (!advice || status === 'failed' || status === 'cancelled')
      return jobStatus(this.advice, 'Working out best play');
    const { name, player } = this.stage.view.players[this.stage.view.mover];
    const choice = (type: Advice['best'], chance: number | null): TemplateResult =>
      html`<div class=${type === advice.best ? 'best' : ''}>
        <dt class="small">${capitalize(type)} ${type === advice.best ? icon(checkIcon) : ''}</dt>
        <dd class="number">${chance === null ? 'Not yet' : percent(chance, digitsFor(advice))}</dd>
      </div>`;
    return html`<p class="verdict display">${capitalize(advice.best)}</p>
      <p class="soft small clip">Chance of winning for ${name}</p>
      <dl class="choices row tight">${choice('roll', advice.winIfRoll)} ${choice('hold', advice.winIfHold)}</dl>
      <p class="small">${player === 'person' ? advice.why : PLAYERS[player].manner}</p>`;
  }

  private renderBody(): TemplateResult {
    const { view } = this.stage;
    return html`<div class="body stack">
      <div
        class="advice stack"
        aria-live=${view.players[view.mover].player === 'person' ? 'polite' : 'off'}
        aria-atomic="true"
        aria-busy=${this.advice.status === 'running'}
      >
        ${this.renderAdvice()}
      </div>
      ${this.map.value ? html`<dh-pig-heat-map .map=${this.map.value} .mark=${view.standing}></dh-pig-heat-map>` : ''}
    </div>`;
  }

  override render(): TemplateResult {
    const { view, outcome } = this.stage;
    const isShown = isCoachShown();
    const toggle = html`<button
      class="quiet small"
      aria-label="${isShown ? 'Hide' : 'Show'} the coach"
      @click=${toggleCoach}
    >
      ${isShown ? 'Hide' : 'Show'}
    </button>`;
    return html`<section class="card stack" aria-label="Coach">
        <div class="row tight">
          <h2 class="eyebrow grow">Coach</h2>
          <button class="quiet small" aria-label="Strategy map" @click=${() => (this.isMapOpen = true)}>
            ${icon(mapIcon)} Map
          </button>
          ${outcome ? '' : toggle}
        </div>
        ${isShown && !outcome ? this.renderBody() : ''}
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
