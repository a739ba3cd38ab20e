import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import unknownIcon from '~icons/lucide/circle-help';
import { heroFigure } from '../../../../cast/heroes.ts';
import { enemyFigure } from '../../../../cast/monsters/expedition.ts';
import { capitalize, listOf, plural } from '../../../../engine/core/words.ts';
import type { Rulebook } from '../../../../engine/expedition/queries.ts';
import type { ExpeditionRecord, PastRun } from '../../../../preload/games/expedition.ts';
import { portraitOf } from '../../../ui/cast/figure.ts';
import { timeAgo } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { go } from '../../../ui/route.ts';
import { View } from '../../../ui/view.ts';
import { featStyles, featTile } from '../feats.ts';
import { RELIC_ICONS } from '../icons/relics.ts';
import { tipStyles, useTips } from '../tips.ts';

export function headlineOf({ result, tier, fightsWon }: PastRun): string {
  return `${capitalize(result)} at tier ${tier}, ${plural(fightsWon, 'fight')} won`;
}

/** Past runs, the best tier of each class, the feats, and the enemies and relics met. */
@customElement('dh-expedition-record')
export class RecordPage extends View {
  static override styles = [
    featStyles,
    tipStyles,
    css`
      .classes {
        --figure: 48px;
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
        gap: var(--space-2);
      }
      .met {
        --figure: 1em;
        gap: var(--space-1);
      }
      .met li {
        display: grid;
        place-items: center;
        width: calc(1em + 12px);
        aspect-ratio: 1;
        border: 1px solid var(--line);
        border-radius: var(--radius-s);
        background: var(--sunken);
        font-size: clamp(2rem, 5.4vh, 3.4rem);
      }
      .met .unmet {
        color: var(--line);
      }
      .runs > li {
        padding-block: var(--space-2);
        border-top: 1px solid var(--line);
      }
    `,
  ];

  @property({ attribute: false }) record!: ExpeditionRecord;
  @property({ attribute: false }) rulebook!: Rulebook;

  constructor() {
    super();
    useTips(this);
  }

  private renderMet<Id extends string>(
    title: string,
    all: { id: Id; name: string; text: string; price?: string }[],
    met: Id[],
    draw: (id: Id) => TemplateResult,
  ): TemplateResult {
    return html`<h3>${title}: ${all.filter(({ id }) => met.includes(id)).length} of ${all.length}</h3>
      <ul class="met row" aria-label=${title}>
        ${all.map(({ id, name, text, price }) =>
          met.includes(id)
            ? html`<li tabindex="0" aria-label=${name} data-tip="${name}. ${text} ${price}">${draw(id)}</li>`
            : html`<li class="unmet" aria-hidden="true">${icon(unknownIcon)}</li>`,
        )}
      </ul>`;
  }

  private renderRun(run: PastRun): TemplateResult {
    return html`<li class="row">
      <div class="grow">
        <b class=${run.result === 'won' ? 'good' : ''}>${headlineOf(run)}</b>
        ${run.coached ? html`<span class="chip">${run.handedOver ? 'Handed over' : 'Helped'}</span>` : ''}
        <p class="small soft wrap">
          ${listOf(run.heroes.map(({ name }) => name))}, ${timeAgo(run.endedAt)}. ${run.ending} Seed ${run.seed}.
        </p>
      </div>
      <button class="small" @click=${() => this.emit('road', run.seed)}>Same road</button>
      <button class="small" @click=${() => go('review', run.id)}>Review</button>
    </li>`;
  }

  override render(): TemplateResult {
    const { record } = this;
    const { runs, bestTiers } = record;
    const { classes, enemies, relics, feats } = this.rulebook;
    return html`<section class="card stack" aria-label="Record">
      <h2>Best tier won</h2>
      <ul class="classes">
        ${classes.map(
          (kind) =>
            html`<li class="row tight">
              ${portraitOf(heroFigure({ name: kind, race: 'Human', class: kind }), bestTiers[kind] > 0 ? 'glad' : 'calm')}
              <span
                >${capitalize(kind)}<br /><b>${bestTiers[kind] > 0 ? `Tier ${bestTiers[kind]}` : 'None yet'}</b></span
              >
            </li>`,
        )}
      </ul>
      <h3>Feats: ${record.feats.length} of ${feats.length}</h3>
      <ul class="feats" aria-label="Feats">
        ${feats.map((feat) => featTile(feat, record.feats.includes(feat.id)))}
      </ul>
      ${this.renderMet('Enemies met', enemies, record.enemies, (id) => portraitOf(enemyFigure(id)))}
      ${this.renderMet('Relics found', relics, record.relics, (id) => icon(RELIC_ICONS[id]))}
      <h3>Past runs</h3>
      ${runs.length === 0 ? html`<p class="soft">None has ended yet.</p>` : ''}
      <ul class="runs" aria-label="Past runs">
        ${runs.map((run) => this.renderRun(run))}
      </ul>
    </section>`;
  }
}
