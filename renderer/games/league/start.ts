import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { defaultName } from '../../../engine/core/seats.ts';
import type { Mode, Starter } from '../../../engine/league/model.ts';
import type { Look } from '../../../engine/league/types.ts';
import type { RunListing } from '../../../preload/games/league.ts';
import { attempt, call, request } from '../../ui/bridge.ts';
import { segments } from '../../ui/fields.ts';
import { timeAgo, vars } from '../../ui/format.ts';
import { enterMatch } from '../../ui/match/options-form.ts';
import { atTheTable, peopleLoaded } from '../../ui/players/people.ts';
import { playerField } from '../../ui/players/player-field.ts';
import { go } from '../../ui/route.ts';
import { recall, remember } from '../../ui/settings.ts';
import { busyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { backdropImage, homeOf } from '../pokemon/scene/backdrops.ts';
import { typeChips } from '../pokemon/scene/types.ts';
import { badgeDrawing, BADGES } from './drawings.ts';
import { leagueLayout } from './layout.ts';
import { MODE_NAMES, sprite } from './pieces.ts';
import { showRecord } from './record.ts';
import './run.ts';
import { standingOf } from './under-way.ts';

const PLAYER = 'league.player';
const UNNAMED = defaultName();

const STARTERS: Record<Starter, Omit<Look, 'name'> & { about: string }> = {
  Bulbasaur: { number: 1, types: ['Grass', 'Poison'], about: 'Patient. It wears foes down and puts them to sleep.' },
  Charmander: { number: 4, types: ['Fire'], about: 'Quick and fierce. It needs friends early on.' },
  Squirtle: { number: 7, types: ['Water'], about: 'Sturdy. It takes a blow and gives one back.' },
};

const MODE_NOTES: Record<Mode, string> = {
  story: 'A lost battle can be tried again, with any party.',
  ironman: 'Opponents are cleverer, and one lost battle ends the run.',
};

/** Where a run begins, beside the list of runs. With `resumes`, the run played last opens instead if it is under way. */
@customElement('dh-league-start')
export class StartScreen extends View {
  static override styles = [
    leagueLayout,
    css`
      dh-league-run {
        height: 100%;
      }
      .felt {
        align-content: safe center;
        gap: clamp(8px, 3vh, 28px);
      }
      .felt h2 {
        font-size: clamp(1.3rem, 4.6vh, 2.4rem);
      }
      .prizes {
        --badge: clamp(2rem, 8vh, 4.5rem);
      }
      .runs button {
        --size: 40px;
        width: 100%;
        padding-block: var(--space-1);
        text-align: start;
      }
      .runs .grow > * {
        display: block;
      }
    `,
  ];

  @property({ type: Boolean }) resumes = false;
  @state() private player = recall(PLAYER, '');
  @state() private mode: Mode = 'story';
  @state() private isStarting = false;

  private readonly runs = new Task(this, { args: () => [], task: () => request('league.runs', null) });

  override async firstUpdated(): Promise<void> {
    // It loads the simulator while the player makes up their mind.
    void call('league.record', { player: UNNAMED });
    await peopleLoaded;
    this.player = atTheTable().at(0) ?? this.player;
  }

  private async begin(starter: Starter): Promise<void> {
    const { player, mode } = this;
    await enterMatch(async () => {
      this.isStarting = true;
      const at = await attempt('league.begin', { player, mode, starter });
      if (at) remember(PLAYER, player);
      const match = at && (await attempt('league.fight', { ...at, party: [0] }));
      this.isStarting = false;
      return match;
    });
  }

  private renderStarter(starter: Starter): TemplateResult {
    const look = STARTERS[starter];
    return html`<button class="offer" aria-disabled=${this.isStarting} @click=${() => this.begin(starter)}>
      <span class="scenery" .style=${vars({ backdrop: backdropImage(homeOf(look.types)) })}>${sprite(look)}</span>
      <span class="display">${starter}</span> ${typeChips(look.types)} <span class="soft small">${look.about}</span>
    </button>`;
  }

  private renderRun(run: RunListing): TemplateResult {
    return html`<li>
      <button title=${timeAgo(run.playedAt)} @click=${() => go('pokemon', 'league', run.id)}>
        ${sprite(STARTERS[run.starter], 'inline')}
        <span class="grow">
          <span class="clip">${run.player} · ${MODE_NAMES[run.mode]}</span>
          <span class="clip soft small">${standingOf(run)}</span>
        </span>
      </button>
    </li>`;
  }

  private renderStart(runs: RunListing[]): TemplateResult {
    const modes = Object.entries(MODE_NAMES).map(([value, content]) => ({ value: value as Mode, content }));
    const underWayFirst = runs.toSorted((a, b) => Number(a.isOver) - Number(b.isOver));
    return html`<div class="layout">
      <div class="board">
        <section class="felt" aria-label="A new run">
          <div class="centre stack tight">
            <h2>Choose your first Pokémon</h2>
            <p class="soft">
              Eight badges, the Elite Four and the Champion lie ahead. Your rival wants a battle right now.
            </p>
          </div>
          <div class="offers">${Object.keys(STARTERS).map((starter) => this.renderStarter(starter as Starter))}</div>
          <div class="prizes row centre">${BADGES.map(badgeDrawing)}</div>
        </section>
      </div>
      <div class="side">
        <div class="card stack">
          ${playerField({ label: 'Your name', value: this.player, placeholder: UNNAMED, change: (name) => (this.player = name) })}
          ${segments({ label: 'Mode', options: modes, value: this.mode, change: (mode) => (this.mode = mode) })}
          <p class="soft small">${MODE_NOTES[this.mode]}</p>
          <button @click=${() => showRecord(this.player.trim() || UNNAMED)}>Pokédex and fame</button>
        </div>
        <h2 class="eyebrow">Runs</h2>
        ${
          runs.length > 0
            ? html`<ul class="runs stack tight">
                ${underWayFirst.map((run) => this.renderRun(run))}
              </ul>`
            : html`<p class="soft small">A run is saved at every step, and waits here.</p>`
        }
        <dh-toasts beside></dh-toasts>
      </div>
    </div>`;
  }

  override render(): unknown {
    return this.runs.render({
      pending: () => busyState('Unfolding the map…'),
      error: (error) => failedState('The League could not be opened', error),
      complete: (runs) =>
        this.resumes && runs.length > 0 && !runs[0].isOver
          ? html`<dh-league-run .runId=${runs[0].id}></dh-league-run>`
          : this.renderStart(runs),
    });
  }
}
