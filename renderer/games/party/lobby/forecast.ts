import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { capitalize, plural, percent } from '../../../../engine/core/words.ts';
import type { Encounter } from '../../../../engine/party/battle/model.ts';
import type { Combatant } from '../../../../engine/party/character.ts';
import type { Monsters } from '../../../../engine/party/monsters/model.ts';
import type { RatedForecast } from '../../../../engine/party/types.ts';
import '../../../ui/bar.ts';
import { gameJob } from '../../../ui/job.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';

/** How the encounter would go if it were fought automatically. */
@customElement('dh-forecast')
export class ForecastCard extends View {
  static override styles = css`
    .card {
      height: 100%;
      justify-content: space-between;
      gap: 2px;
      padding: clamp(8px, 1.6vh, 20px) clamp(12px, 1.2vw, 24px);
    }
    .chance {
      font-size: clamp(1.6rem, 5.4vh, 3.6rem);
    }
    ul {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0 var(--space-3);
    }
    .outdated > :not(:first-child) {
      filter: blur(2px);
    }
    p.centre {
      margin: auto;
    }
    li dh-bar {
      display: none;
      --colour: var(--health-low);
    }
    @media (min-height: 720px) {
      ul {
        gap: clamp(4px, 3.4vh - 18px, 20px) var(--space-4);
        margin-top: var(--space-2);
        font-size: var(--text-m);
      }
      li dh-bar {
        display: block;
      }
    }
    @media (min-height: 960px) {
      ul {
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-3);
      }
    }
  `;

  @property({ attribute: false }) party: Combatant[] = [];
  /** Undefined while the enemies are not a valid encounter. */
  @property({ attribute: false }) enemies?: Encounter;

  @property({ attribute: false }) monsters: Monsters = {};

  private readonly job = gameJob(this, ['party', 'forecast'], () => {
    const { party, enemies = [], monsters } = this;
    const isReady = enemies.length > 0 && enemies.every(({ kind }) => Object.hasOwn(monsters, kind));
    return isReady && party.some(({ hp }) => hp > 0) ? { party, enemies, monsters } : undefined;
  });

  private renderFigures({ winRate, drawRate, margin, meanRounds, fallRates, runs }: RatedForecast): TemplateResult {
    // Beside "<0.1%" or "100%" the least margin says nothing.
    const isAtEdge = Math.min(winRate, 1 - winRate) < 0.0005 && margin < 0.0015;
    return html`<div class="stack tight">
        <p>
          <b class="chance display number">${percent(winRate)}</b>
          <span class="small soft">${isAtEdge ? '' : `±\u00a0${Math.max(0.1, margin * 100).toFixed(1)} `}to win</span>
        </p>
        <dh-bar kind="plain" label="Chance of victory" bare .value=${Math.round(winRate * 100)} .max=${100}></dh-bar>
        <p class="small">
          About <b>${meanRounds.toFixed(1)}</b> rounds${drawRate > 0 ? `; ${percent(drawRate, 0)} end in a draw` : ''}
        </p>
      </div>
      <div>
        <h3 id="falls" class="eyebrow">Chance of passing out</h3>
        <ul class="small" aria-labelledby="falls">
          ${this.party.map(
            ({ name }, index) =>
              html`<li>
                <p class="row tight spread">
                  <span class="clip">${name}</span> <b class="number">${percent(fallRates[index], 0)}</b>
                </p>
                <dh-bar kind="plain" bare aria-hidden="true" .value=${fallRates[index]}></dh-bar>
              </li>`,
          )}
        </ul>
      </div>
      <p class="small soft">From ${plural(runs, 'automatic battle')}</p>`;
  }

  private renderBlank(): TemplateResult {
    if (this.job.status !== 'idle') return jobStatus(this.job, 'Playing battles');
    const reason = !this.enemies
      ? 'The odds appear once the enemies are in order.'
      : this.party.length > 0
        ? 'Nobody is standing. Rest to see the odds.'
        : 'Gather a party to see its odds against these enemies.';
    return html`<p class="soft centre">${reason}</p>`;
  }

  override render(): TemplateResult {
    const { status, value, latest } = this.job;
    // The last figures stay, blurred, until the first new ones come, so that the card does not jump at each edit.
    const shown =
      value ?? (status === 'running' && latest?.fallRates.length === this.party.length ? latest : undefined);
    const isShown = shown && status !== 'failed';
    const verdict = status === 'done' && value ? `${value.difficulty}: ${percent(value.winRate, 0)} to win` : '';
    return html`<section
        class="card stack ${isShown && !value ? 'outdated' : ''}"
        aria-labelledby="heading"
        aria-busy=${status === 'running'}
      >
        <div class="row tight spread">
          <h3 id="heading">Forecast</h3>
          ${isShown ? html`<span class="chip ${shown.winRate < 0.5 ? 'gold' : ''}">${capitalize(shown.difficulty)}</span>` : ''}
        </div>
        ${isShown ? this.renderFigures(shown) : this.renderBlank()}
      </section>
      <p class="unseen" role="status">${verdict}</p>`;
  }
}
