import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import laurelIcon from '~icons/game-icons/laurels-trophy';
import type { Puzzle } from '../../../preload/calls/statistics.ts';
import { pigTable } from './table.ts';
import '../../ui/bar.ts';
import { attempt, call } from '../../ui/bridge.ts';
import { takeFocus } from '../../ui/focus.ts';
import { percent } from '../../ui/format.ts';
import { Job } from '../../ui/job.ts';
import { boardLayout } from '../../ui/match/layout.ts';
import { enterMatch } from '../../ui/match/options-form.ts';
import type { Stage, Table } from '../../ui/match/table.ts';
import { go } from '../../ui/route.ts';
import { settings } from '../../ui/settings.ts';
import { playSound } from '../../ui/sound.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { coachFilter, withCoach } from '../../ui/match/coach-filter.ts';

const ignore = (): void => undefined;

/** The player's own worst decisions, set again as puzzles. */
@customElement('dh-puzzles')
export class Puzzles extends View {
  static override styles = [
    boardLayout,
    css`
      .side > .card {
        flex: 1;
        overflow-y: auto;
      }
      .side label {
        font-size: var(--text-s);
      }
      .side input {
        flex: none;
      }
    `,
  ];

  /** Whether each puzzle so far was answered rightly. */
  @state() private answers: boolean[] = [];
  @state() private index = 0;

  private readonly puzzles = new Job<boolean, Puzzle[]>(this, withCoach, (withCoach, ticket) => {
    this.restart();
    return call('history.puzzles', { game: 'pig', withCoach, ticket });
  });

  constructor() {
    super();
    settings.watch(this);
  }

  private restart(): void {
    [this.answers, this.index] = [[], 0];
  }

  private stageOf({ id, revision, options, position, event, decision }: Puzzle): Stage {
    const act = (action: unknown): void => {
      const isRight = JSON.stringify(action) === JSON.stringify(decision.best.action);
      this.answers = [...this.answers.slice(0, this.index), isRight];
      playSound(isRight ? 'gain' : 'loss');
    };
    const controls = {
      at: { id, revision },
      markCoached: ignore,
      canAct: true,
      thinking: false,
      autoplay: false,
      act,
      advance: ignore,
      skip: ignore,
      toggleAutoplay: ignore,
    };
    const isOpen = this.answers.length === this.index;
    return {
      options,
      seats: position.seats,
      view: position.view,
      event,
      beat: 0,
      settled: true,
      outcome: null,
      controls: isOpen ? controls : null,
    };
  }

  private renderAnswer({ id, revision, decision }: Puzzle, isRight: boolean, isLast: boolean): TemplateResult {
    const { best, chosen, choices, cost } = decision;
    return html` <h3 class=${isRight ? 'good' : 'bad'}>
        ${isRight ? `Right: ${best.label}.` : `Not this time. Best is ${best.label}.`}
      </h3>
      <table>
        <thead>
          <tr>
            <th>Choice</th>
            <th>Chance to win</th>
          </tr>
        </thead>
        <tbody>
          ${choices.map(
            ({ label, chance }) =>
              html`<tr>
                <th scope="row">${label}</th>
                <td>${percent(chance)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="small soft">In the match you chose ${chosen.label}, which cost ${(cost * 100).toFixed(1)} points.</p>
      <button class="primary" ${takeFocus()} @click=${() => this.index++}>${isLast ? 'Finish' : 'Next puzzle'}</button>
      <button @click=${() => enterMatch(() => attempt('history.practise', { id, revision }))}>Play from here</button>`;
  }

  private renderBoard(puzzles: Puzzle[] | undefined): unknown {
    if (!puzzles) return html`<div class="felt">${jobState(this.puzzles, 'Looking for your mistakes')}</div>`;
    if (this.index < puzzles.length)
      return keyed(this.index, (pigTable as Table).board(this.stageOf(puzzles[this.index])));
    const play = html`<button class="primary gold" ${takeFocus()} @click=${() => go('pig')}>Play a match</button>`;
    const ending =
      puzzles.length === 0
        ? emptyState(
            laurelIcon,
            'No mistakes to practise',
            'Finish a match of Pig against the computer. Your costliest decisions come back here as puzzles.',
            play,
          )
        : emptyState(
            laurelIcon,
            `${this.answers.filter(Boolean).length} of ${puzzles.length} right`,
            'Those were your costliest decisions so far.',
            html`${play}<button @click=${this.restart}>Go again</button>`,
          );
    return html`<div class="felt">${ending}</div>`;
  }

  override render(): TemplateResult {
    const puzzles = this.puzzles.value;
    const puzzle = puzzles?.[this.index];
    const isRight = this.answers.at(this.index);
    return html`<div class="layout">
      <div class="main"><div class="board">${this.renderBoard(puzzles)}</div></div>
      <div class="side">
        <section class="card stack" aria-labelledby="heading">
          <h2 id="heading">Practise my mistakes</h2>
          ${puzzles && puzzle ? html`<dh-bar kind="plain" label="Puzzle" .value=${this.index + 1} .max=${puzzles.length}></dh-bar>` : ''}
          ${isRight === undefined ? html`<p>${puzzle ? 'You have been here before, and chose badly. What is best?' : 'Puzzles are made from your own matches.'}</p>` : ''}
          <div class="stack" aria-live="polite">
            ${puzzle && isRight !== undefined ? this.renderAnswer(puzzle, isRight, puzzle === puzzles?.at(-1)) : ''}
          </div>
          <span class="grow"></span>
          ${coachFilter()}
        </section>
      </div>
    </div>`;
  }
}
