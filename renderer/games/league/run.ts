import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import swordsIcon from '~icons/game-icons/crossed-swords';
import type { Stop } from '../../../engine/league/content/road.ts';
import type { RunAction } from '../../../engine/league/model.ts';
import type { OpenRun } from '../../../preload/games/league.ts';
import { attempt, request } from '../../ui/bridge.ts';
import { askPlayer } from '../../ui/dialog.ts';
import { go } from '../../ui/route.ts';
import { busyState, emptyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { badgeCase, portrait } from './drawings.ts';
import './ending.ts';
import './evolving.ts';
import './joining.ts';
import './travel.ts';
import { leagueLayout } from './layout.ts';
import './map.ts';
import { newsOf, type News } from './news.ts';
import './offers.ts';
import './party.ts';
import { MODE_NAMES } from './pieces.ts';
import { showRecord } from './record.ts';
import './victory.ts';

/** One run: its present page on the felt, and the map beside it. */
@customElement('dh-league-run')
export class RunScreen extends View {
  static override styles = [
    leagueLayout,
    css`
      .ahead {
        --portrait: clamp(36px, 7vh, 72px);
        display: grid;
        grid-template-columns: minmax(0, 1.5fr) repeat(2, minmax(0, 1fr));
        gap: var(--space-1);
      }
      .ahead li {
        display: grid;
        justify-items: center;
      }
      .ahead .clip {
        max-width: 100%;
      }
      .side .card {
        gap: clamp(4px, 1.2vh, 12px);
        padding-block: clamp(8px, 1.6vh, 16px);
      }
      .ways button {
        flex: auto;
      }
    `,
  ];

  @property() runId = '';
  @state() private run?: OpenRun;
  @state() private news?: News;

  private readonly opening = new Task(this, {
    args: () => [this.runId],
    task: async ([id]) => (this.run = await request('league.open', { id })),
  });

  private async act({ id, revision, view }: OpenRun, action: RunAction): Promise<void> {
    const next = await attempt('league.act', { id, revision, action });
    if (!next) return;
    this.run = next;
    this.news = newsOf(action, view, next.view);
  }

  private async retire({ id, revision }: OpenRun): Promise<void> {
    const text =
      'It cannot be taken up again. You keep its badges and your Pokédex. To go on later instead, just leave: the run is saved.';
    if ((await askPlayer('End this run?', text, ['End the run'])) === null) return;
    await attempt('league.retire', { id, revision });
    await this.opening.run();
  }

  private renderNews(run: OpenRun, news: News): TemplateResult {
    const close = (): unknown => (this.news = undefined);
    switch (news.type) {
      case 'travel':
        return html`<dh-league-travel .run=${run} @close=${close}></dh-league-travel>`;
      case 'joining':
        return html`<dh-league-joining .pokemon=${news.pokemon} @close=${close}></dh-league-joining>`;
      case 'evolving':
        return html`<dh-league-evolving .growth=${news.growth} @close=${close}></dh-league-evolving>`;
    }
  }

  private renderStep(run: OpenRun): TemplateResult {
    const { battle, opponent, isChampion, view } = run;
    const act = ({ detail }: CustomEvent<RunAction>): unknown => this.act(run, detail);
    if (this.news) return this.renderNews(run, this.news);
    if (battle) {
      const resume = html`<button class="primary gold large" @click=${() => go('match', battle)}>
        Back to the battle
      </button>`;
      return emptyState(swordsIcon, `${opponent} is waiting`, 'Your battle is saved just as you left it.', resume);
    }
    if (view.phase === 'ready') return html`<dh-league-party .run=${run} @act=${act}></dh-league-party>`;
    if (view.phase === 'won' && !isChampion)
      return html`<dh-league-victory .run=${run} @act=${act}></dh-league-victory>`;
    if (view.phase === 'won' || view.phase === 'over')
      return html`<dh-league-ending .run=${run} @act=${act}></dh-league-ending>`;
    return html`<dh-league-offers .run=${run} @act=${act}></dh-league-offers>`;
  }

  private renderSide(run: OpenRun): TemplateResult {
    const { player, mode, badges, stop, isChampion, isOver, battle, view } = run;
    const { road, phase } = view;
    const at = Math.min(phase === 'won' ? stop - 1 : stop, road.length - 1);
    const ahead = isOver ? [] : road.slice(stop, stop + 3);
    const coming = ({ opponent, place, portrait: trainer }: Stop, order: number): TemplateResult =>
      html`<li class="small" title=${place}>
        ${portrait(trainer)}<span class="clip">${order === 0 ? html`<b>Next: ${opponent}</b>` : opponent}</span>
      </li>`;
    const map = html`<dh-league-map
      .road=${road}
      .player=${player}
      .won=${stop}
      .at=${at}
      .beaten=${isOver && !isChampion}
    ></dh-league-map>`;
    return html`${this.news?.type === 'travel' ? '' : map}
      <section class="card stack" aria-label="This run">
        <div class="row tight spread">
          <h2 class="clip">${player}</h2>
          <span class="chip">${MODE_NAMES[mode]} · ${stop} of ${road.length} won</span>
        </div>
        ${badgeCase(badges)}
        ${
          ahead.length > 0
            ? html`<ol class="ahead" aria-label="The next opponents">
                ${ahead.map(coming)}
              </ol>`
            : ''
        }
      </section>
      <div class="ways row">
        <button class="small" @click=${() => showRecord(player)}>Pokédex and fame</button>
        <button class="small" @click=${() => go('pokemon', 'league', 'new')}>All runs</button>
        <button class="quiet small" ?hidden=${isOver || isChampion || battle !== null} @click=${() => this.retire(run)}>
          End this run
        </button>
      </div>
      <dh-toasts beside></dh-toasts>`;
  }

  override render(): TemplateResult {
    const { run, opening } = this;
    const back = html`<button class="primary" @click=${() => go('pokemon', 'league', 'new')}>All runs</button>`;
    if (opening.error) return failedState('This run could not be opened', opening.error, back);
    if (!run) return busyState('Unfolding the map…');
    return html`<div class="layout">
      <div class="board">
        <section class="felt" aria-label="The League">
          ${keyed(`${run.stop} ${run.view.phase}`, this.renderStep(run))}
        </section>
      </div>
      <div class="side">${this.renderSide(run)}</div>
    </div>`;
  }
}
