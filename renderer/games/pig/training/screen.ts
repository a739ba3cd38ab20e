import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import laurelIcon from '~icons/game-icons/laurels';
import rightIcon from '~icons/lucide/check';
import streakIcon from '~icons/lucide/flame';
import wrongIcon from '~icons/lucide/x';
import { capitalize, plural } from '../../../../engine/core/words.ts';
import type { PigAction } from '../../../../engine/pig/model.ts';
import type { Exercise } from '../../../../engine/pig/types.ts';
import type { TrainingDay } from '../../../../preload/games/pig.ts';
import { attempt } from '../../../ui/bridge.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { choosePlayer, localTime } from '../../../ui/players/chosen-player.ts';
import '../../../ui/players/player-chooser.ts';
import { puzzleLayout } from '../../../ui/puzzle/layout.ts';
import '../../../ui/puzzle/puzzle.ts';
import type { Answer } from '../../../ui/puzzle/puzzle.ts';
import { go } from '../../../ui/route.ts';
import { newSeed } from '../../../ui/seed.ts';
import { playSound } from '../../../ui/sound.ts';
import { emptyState, jobState } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';
import { choicesOf } from '../advice.ts';
import { pigTable } from '../table.ts';
import './habits.ts';

function answerTo({ advice }: Exercise, given: PigAction['type']): Answer {
  const isRight = given === advice.best;
  const heading = `${isRight ? 'Right' : 'Not this time'}: ${advice.instead}.`;
  return { isRight, heading, reason: advice.reason, choices: choicesOf(advice) };
}

/** The five positions of the day, and more on request. */
@customElement('dh-pig-training')
export class PigTraining extends View {
  static override styles = [
    puzzleLayout,
    css`
      .marks li {
        display: grid;
        place-items: center;
        width: 32px;
        height: 32px;
        border: 2px solid var(--line);
        border-radius: 50%;
        font-weight: 700;
      }
      .marks li:is(.good, .bad) {
        border-color: currentColor;
      }
      .marks [aria-current='true'] {
        outline: 2px solid var(--accent);
        outline-offset: 1px;
      }
    `,
  ];

  @state() private player = '';
  @state() private today?: TrainingDay;
  /** 0 is the day's own set. The answers to the later ones are not saved. */
  @state() private set = 0;
  @state() private extraAnswers: PigAction['type'][] = [];
  @state() private index = 0;

  private readonly exercises = gameJob(
    this,
    ['pig', 'exercises'],
    () => this.today && { day: this.today.day, set: this.set },
  );

  private get answers(): PigAction['type'][] {
    return this.set === 0 ? (this.today?.answers ?? []) : this.extraAnswers;
  }

  private async begin(player: string): Promise<void> {
    this.player = player;
    this.today = undefined;
    this.set = 0;
    const today = await attempt('pig.training', { player, ...localTime() });
    if (player !== this.player) return;
    this.today = today;
    this.index = today?.answers.length ?? 0;
  }

  private async answer({ advice }: Exercise, answer: PigAction['type']): Promise<void> {
    const { player, today, index } = this;
    if (!today || this.answers.length > index) return;
    if (this.set > 0) {
      this.extraAnswers = [...this.extraAnswers, answer];
    } else {
      const saved = await attempt('pig.answer', { player, day: today.day, index, answer, ...localTime() });
      if (!saved || player !== this.player) return;
      this.today = saved;
      choosePlayer(player);
    }
    playSound(answer === advice.best ? 'gain' : 'loss');
  }

  private more(): void {
    // Drawn at random, so that coming back later brings new ones again.
    this.set = 1 + (newSeed() % 999);
    this.extraAnswers = [];
    this.index = 0;
  }

  private renderEnd(exercises: Exercise[]): TemplateResult {
    const right = exercises.filter(({ advice }, index) => advice.best === this.answers[index]).length;
    const days = this.today?.streak ?? 0;
    const streak = `You have trained ${days > 1 ? `${days} days in a row` : 'today'}. The next daily five come tomorrow.`;
    return emptyState(
      laurelIcon,
      `${right} of ${exercises.length} right`,
      this.set === 0 ? streak : 'Those were extra, and are not recorded.',
      html`<button class="primary gold" ${takeFocus()} @click=${this.more}>Five more</button>
        <button @click=${() => go('pig')}>Play a match</button>`,
    );
  }

  private renderBoard(exercises?: Exercise[]): unknown {
    if (!exercises) return html`<div class="felt">${jobState(this.exercises, 'Setting the positions')}</div>`;
    const { index } = this;
    const exercise = exercises.at(index);
    const given = this.answers.at(index);
    if (!exercise) return html`<div class="felt">${this.renderEnd(exercises)}</div>`;
    const players = exercise.view.players.map((seat) =>
      seat.player === 'person' ? { ...seat, name: this.player } : seat,
    );
    const view = { ...exercise.view, players };
    return keyed(
      exercise,
      html`<dh-puzzle
        .table=${pigTable}
        .scene=${{ options: view, seats: view.players, view, event: null }}
        .answer=${given && answerTo(exercise, given)}
        ?last=${index === exercises.length - 1}
        @answer=${({ detail }: CustomEvent<PigAction>) => this.answer(exercise, detail.type)}
        @next=${() => (this.index = index + 1)}
      ></dh-puzzle>`,
    );
  }

  private renderMark({ advice }: Exercise, index: number): TemplateResult {
    const given = this.answers.at(index);
    const isRight = given === advice.best;
    const mark = html`${icon(isRight ? rightIcon : wrongIcon)}<span class="unseen"
        >${isRight ? 'Right' : 'Wrong'}</span
      >`;
    return html`<li class=${given ? (isRight ? 'good' : 'bad') : ''} aria-current=${index === this.index}>
      ${given ? mark : index + 1}
    </li>`;
  }

  override render(): TemplateResult {
    const exercises = this.exercises.value;
    const difficulty = exercises?.at(this.index)?.difficulty;
    return html`<div class="layout">
      <div class="main"><div class="board">${this.renderBoard(exercises)}</div></div>
      <div class="side">
        <dh-toasts beside></dh-toasts>
        <section class="card stack" aria-labelledby="heading">
          <h2 id="heading">${this.set === 0 ? 'Today’s five' : 'Five more'}</h2>
          <ol class="marks row tight spread" aria-label="Positions">
            ${exercises?.map((exercise, index) => this.renderMark(exercise, index))}
          </ol>
          <p class="row spread small">
            <span>${difficulty ? html`<b>${capitalize(difficulty)}.</b> Roll or hold?` : 'All done.'}</span>
            <span class="chip" title="Days in a row" ?hidden=${!this.today?.streak}
              >${icon(streakIcon)} ${plural(this.today?.streak ?? 0, 'day')}</span
            >
          </p>
          <dh-player-chooser
            open
            @choose=${({ detail }: CustomEvent<string>) => this.begin(detail)}
          ></dh-player-chooser>
        </section>
        ${this.player && html`<dh-pig-habits .player=${this.player}></dh-pig-habits>`}
      </div>
    </div>`;
  }
}
