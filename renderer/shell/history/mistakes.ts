import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import laurelIcon from '~icons/game-icons/laurels';
import { titleOf } from '../../../engine/core/seats.ts';
import { formatNumber, plural, shareOfWin } from '../../../engine/core/words.ts';
import type { Whose } from '../../../preload/calls/players.ts';
import type { DuePuzzles, Puzzle, PuzzleVerdict } from '../../../preload/calls/statistics.ts';
import { cardOfGame, loadTable } from '../../games/index.ts';
import { attempt, call } from '../../ui/bridge.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { Job } from '../../ui/job.ts';
import { coachFilter, withCoach } from '../../ui/match/coach-filter.ts';
import { enterMatch } from '../../ui/match/options-form.ts';
import { localTime } from '../../ui/players/chosen-player.ts';
import '../../ui/players/player-chooser.ts';
import { puzzleLayout } from '../../ui/puzzle/layout.ts';
import '../../ui/puzzle/puzzle.ts';
import type { Answer } from '../../ui/puzzle/puzzle.ts';
import { showsFigures } from '../../ui/review/figures.ts';
import { go } from '../../ui/route.ts';
import { settings } from '../../ui/settings.ts';
import { playSound } from '../../ui/sound.ts';
import { emptyState, jobState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';

/** The rest of a stage on which nothing is happening. */
const STILL = { isForReal: false, event: null, cause: null, beat: 0, settled: true, controls: null };

const inDays = (days: number): string => (days <= 1 ? 'tomorrow' : `in ${plural(days, 'day')}`);

function answerTo({ decision: { best, choices, reason = '' } }: Puzzle, { isRight, chosen }: PuzzleVerdict): Answer {
  const right = chosen === best.label ? `Right: ${chosen}.` : `Right: ${chosen} is about as good as ${best.label}.`;
  return {
    isRight,
    heading: isRight ? right : `Not this time. Best is ${best.label}.`,
    reason,
    choices: choices.map(({ label, chance }) => ({ label, chance, isBest: label === best.label })),
  };
}

/** A player's own mistakes, set again as puzzles. */
@customElement('dh-mistakes')
export class Mistakes extends View {
  static override styles = puzzleLayout;

  @state() private player = '';
  @state() private index = 0;
  @state() private verdict?: PuzzleVerdict;

  private readonly due = new Job<Whose, DuePuzzles>(
    this,
    () => (this.player ? { player: this.player, withCoach: withCoach() } : undefined),
    (whose, ticket) => {
      [this.index, this.verdict] = [0, undefined];
      return call('history.puzzles', { ...whose, ...localTime(), ticket });
    },
  );
  private readonly tables = new Task(this, {
    args: () => [this.due.value],
    task: async ([due]) => ({ due, tables: await Promise.all(due?.puzzles.map(({ game }) => loadTable(game)) ?? []) }),
  });

  constructor() {
    super();
    settings.watch(this);
  }

  private async answer({ id, revision, decision: { side } }: Puzzle, action: unknown): Promise<void> {
    const verdict = await attempt('history.answerPuzzle', { id, revision, side, action, ...localTime() });
    if (!verdict || this.verdict) return;
    this.verdict = verdict;
    playSound(verdict.isRight ? 'gain' : 'loss');
  }

  private next(isLast: boolean): void {
    if (isLast) this.due.retry();
    else [this.index, this.verdict] = [this.index + 1, undefined];
  }

  private renderNothing({ nextInDays, solved }: DuePuzzles): TemplateResult {
    const play = html`<button class="primary gold" ${takeFocus()} @click=${() => go()}>Choose a game</button>`;
    if (nextInDays !== null)
      return emptyState(laurelIcon, 'Done for today', `The next one comes back ${inDays(nextInDays)}.`, play);
    const text = 'Play a match and review it. Your costliest decisions then come back here as puzzles.';
    return emptyState(laurelIcon, solved > 0 ? 'Every mistake is solved' : 'No mistakes to practise', text, play);
  }

  private renderBoard(): unknown {
    const { due, tables = [] } = this.tables.value ?? {};
    if (!due || due !== this.due.value)
      return html`<div class="felt">${jobState(this.due, 'Looking for your mistakes')}</div>`;
    const { index, verdict } = this;
    const puzzle = due.puzzles.at(index);
    if (!puzzle) return html`<div class="felt">${this.renderNothing(due)}</div>`;
    const { id, revision, options, position, event, decision } = puzzle;
    const isLast = index === due.puzzles.length - 1;
    const back = verdict?.backInDays ?? null;
    const playOn = (): unknown => {
      const table = tables[index];
      if (!table.playFrom) return enterMatch(() => attempt('history.practise', { id, revision }));
      return table.playFrom({ ...position, options, ...STILL }, decision.side);
    };
    return keyed(
      puzzle,
      html`<dh-puzzle
        .table=${tables[index]}
        .scene=${{ options, seats: position.seats, view: position.view, event, asked: decision.side }}
        .answer=${verdict && answerTo(puzzle, verdict)}
        ?last=${due.due === index + 1}
        @answer=${({ detail }: CustomEvent) => this.answer(puzzle, detail)}
        @next=${() => this.next(isLast)}
      >
        <p slot="note" class="small soft">
          In the match you chose
          ${decision.chosen.label}${showsFigures() ? `, which cost ${shareOfWin(decision.cost)}` : ''}.
          ${back === null ? 'This puzzle is solved for good.' : `This puzzle comes back ${inDays(back)}.`}
        </p>
        <button @click=${playOn}>Play from here</button>
      </dh-puzzle>`,
    );
  }

  override render(): TemplateResult {
    const due = this.due.value;
    const puzzle = due?.puzzles.at(this.index);
    const card = puzzle && cardOfGame(puzzle.game);
    return html`<div class="layout tinted" .style=${card ? vars({ hue: card.hue }) : ''}>
      <div class="main"><div class="board">${this.renderBoard()}</div></div>
      <div class="side">
        <section class="card stack" aria-labelledby="heading">
          <h2 id="heading">Practise my mistakes</h2>
          <p>
            ${puzzle ? 'You have been here before, and there was a better move. Can you find it?' : 'Puzzles are made from your own matches.'}
          </p>
          ${puzzle ? html`<p class="small soft">${[`From ${titleOf(puzzle.position.seats)}`, puzzle.position.settings].filter(Boolean).join(', with ')}</p>` : ''}
          <p class="small soft">
            A mistake comes back at growing intervals, until you get it right three times in a row.
          </p>
          <p class="small">
            <b>${puzzle && due ? `${formatNumber(due.due - this.index - (this.verdict ? 1 : 0))} left today` : ''}</b>
          </p>
          <dh-player-chooser @choose=${({ detail }: CustomEvent<string>) => (this.player = detail)}></dh-player-chooser>
          ${coachFilter()}
        </section>
      </div>
    </div>`;
  }
}
