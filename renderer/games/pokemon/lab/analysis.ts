import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import copyIcon from '~icons/lucide/copy';
import openIcon from '~icons/lucide/folder-open';
import replayIcon from '~icons/lucide/history';
import saveIcon from '~icons/lucide/save';
import setUpIcon from '~icons/lucide/sliders-horizontal';
import backIcon from '~icons/lucide/undo-2';
import type { Inspected } from '../../../../engine/pokemon/teams/lab/model.ts';
import type { Situation } from '../../../../engine/pokemon/teams/situation/model.ts';
import { copyText, query } from '../../../ui/bridge.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { boardLayout } from '../../../ui/match/layout.ts';
import { chosenPlayer } from '../../../ui/players/chosen-player.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { busyState, failedState, jobState } from '../../../ui/states.ts';
import '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { openReplays } from '../showdown/commands.ts';
import '../teams/battle/board.ts';
import { playOn } from '../teams/play-on.ts';
import './damage.ts';
import { askToSave, showSaved } from './saved.ts';
import { setUp } from './set-up.ts';
import { origin, trail } from './store.ts';
import './study.ts';

/** Any position on a board, with the search's findings beside it. */
@customElement('dh-lab-analysis')
export class Analysis extends View {
  static override styles = [
    boardLayout,
    css`
      .layout {
        grid-template-columns: minmax(0, 1fr) clamp(420px, 54%, 900px);
        min-height: 420px;
      }
      .main,
      .side {
        gap: var(--space-2);
      }
      .tools {
        gap: var(--space-1);
        padding: var(--space-1) var(--space-2);
      }
      .panel {
        position: relative;
        flex: 1 1 0;
        padding: var(--space-3);
        overflow: auto;
      }
      .origin {
        margin-top: var(--space-3);
      }
      @media (max-width: 760px) {
        .layout {
          grid-template-columns: minmax(0, 1fr);
        }
        .panel {
          flex: none;
        }
      }
    `,
  ];

  @state() private showsDamage = false;
  private readonly inspected = gameJob(this, ['teams', 'inspectSituation'], () => {
    const { situation } = this;
    return situation && { situation };
  });
  /** Until there is a position to look at, two ready-made teams face each other. */
  private readonly opening = new Task(this, {
    args: () => [],
    task: async () => {
      if (this.situation) return;
      const [first, second] = await query('teams', 'readyMade', null);
      const situation = await query('teams', 'opening', [first.members, second.members]);
      if (!this.situation) trail.set([situation]);
    },
  });

  constructor() {
    super();
    trail.watch(this);
    origin.watch(this);
    useShortcuts(this, () => [{ keys: ['ArrowLeft'], label: 'Step back', run: () => this.stepBack() }]);
  }

  private get situation(): Situation | undefined {
    return trail.value.at(-1);
  }

  private stepBack(): void {
    if (trail.value.length > 1) trail.set(trail.value.slice(0, -1));
  }

  private renderBoard(): TemplateResult {
    const view = this.inspected.latest?.view;
    if (!view) return html`<div class="felt">${this.inspected.latest ? '' : busyState('Setting the table…')}</div>`;
    const stage = { view, seats: view.trainers, event: null, cause: null, beat: 0, settled: true, outcome: null };
    return html`<dh-team-board strangers .stage=${{ ...stage, controls: null }}></dh-team-board>`;
  }

  private renderTools(situation: Situation): TemplateResult {
    const copy = async (): Promise<void> => copyText(await query('teams', 'positionText', situation), 'The position');
    return html`<div class="tools main-actions card row">
      ${iconButton(backIcon, 'Step back', () => this.stepBack(), trail.value.length < 2)}
      <button class="small" @click=${() => setUp(situation)}>${icon(setUpIcon)} Set up…</button>
      ${iconButton(saveIcon, 'Save this position', () => askToSave(situation))}
      ${iconButton(openIcon, 'Saved positions', showSaved)} ${iconButton(copyIcon, 'Copy as text', copy)}
      ${iconButton(replayIcon, 'Open Showdown replays', openReplays)}
      <span class="grow"></span>
      <button class="small primary" @click=${() => playOn(situation, 0, chosenPlayer())}>Play as Red</button>
    </div>`;
  }

  private renderFindings(situation: Situation, { problems, view, winner, blows }: Inspected): unknown {
    const faults = problems.map((problem) => html`<p class="error">${problem}</p>`);
    if (!view) return faults;
    if (winner !== undefined)
      return html`<h2>${winner === null ? 'It is a draw.' : `${view.trainers[winner].name} has won.`}</h2>
        <p>Step back to try something else.</p>`;
    return html`${faults}
      <dh-lab-study ?hidden=${this.showsDamage} .trainers=${view.trainers} .situation=${situation}></dh-lab-study>
      ${this.showsDamage ? html`<dh-lab-damage .trainers=${view.trainers} .blows=${blows}></dh-lab-damage>` : ''}
      ${origin.value ? html`<p class="origin small soft wrap">${origin.value}</p>` : ''}`;
  }

  override render(): TemplateResult {
    const { situation } = this;
    const { value } = this.inspected;
    if (this.opening.error) return failedState('The Lab could not be opened', this.opening.error);
    return html`<div class="layout">
      <div class="main">
        <div class="board">${this.renderBoard()}</div>
        ${situation ? this.renderTools(situation) : ''}
      </div>
      <div class="side">
        <div class="row spread">
          <button class="small" aria-pressed=${this.showsDamage} @click=${() => (this.showsDamage = !this.showsDamage)}>
            Damage</button
          ><slot></slot>
        </div>
        <section class="panel card" aria-label="Findings" tabindex="0">
          ${situation && value ? this.renderFindings(situation, value) : jobState(this.inspected, 'Looking at the position')}
        </section>
        <dh-toasts beside></dh-toasts>
      </div>
    </div>`;
  }
}
