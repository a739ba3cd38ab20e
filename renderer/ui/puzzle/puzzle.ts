import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import rightIcon from '~icons/lucide/circle-check';
import wrongIcon from '~icons/lucide/circle-x';
import { takeFocus } from '../focus.ts';
import { icon } from '../icon.ts';
import type { Controls, Stage, Table } from '../match/table.ts';
import '../review/figures.ts';
import { View } from '../view.ts';
import './choices.ts';
import type { ChoiceShown } from './choices.ts';

export interface Answer {
  isRight: boolean;
  heading: string;
  reason: string;
  choices: ChoiceShown[];
}

const ignore = (): void => undefined;

/** One position on its game's own board. It fires `answer` with the action, and then `next`. */
@customElement('dh-puzzle')
export class Puzzle extends View {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: var(--space-3);
    }
    .board {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      min-height: 0;
    }
    .answer {
      position: sticky;
      bottom: 0;
      z-index: 3;
      display: grid;
      grid-template-columns: minmax(0, 1fr) clamp(216px, 38%, 340px);
      align-items: start;
      gap: var(--space-2) var(--space-4);
      padding: var(--space-3) var(--space-4);
      animation: arrive var(--beat);
    }
    .answer .stack {
      gap: var(--space-2);
    }
    .primary {
      flex: 1;
    }
  `;

  @property({ attribute: false }) table!: Table;
  @property({ attribute: false }) scene!: Pick<Stage, 'options' | 'seats' | 'view' | 'event' | 'asked'>;
  @property({ attribute: false }) answer?: Answer;
  @property({ type: Boolean }) last = false;

  private readonly controls: Controls = {
    at: { id: '', revision: 0 },
    canAct: true,
    thinking: false,
    autoplay: false,
    act: (action) => this.emit('answer', action),
    markCoached: ignore,
    advance: ignore,
    skip: ignore,
    toggleAutoplay: ignore,
  };

  private renderAnswer({ isRight, heading, reason, choices }: Answer): TemplateResult {
    return html`<section class="answer card" aria-label="Answer">
      <div class="stack" id="words">
        <h2 class=${isRight ? 'good' : 'bad'}>${icon(isRight ? rightIcon : wrongIcon)} ${heading}</h2>
        <p>${reason}</p>
        <slot name="note"></slot>
      </div>
      <div class="stack">
        <dh-figures label="the chances of winning">
          <dh-choices role="group" aria-label="Chance of winning" .choices=${choices}></dh-choices>
        </dh-figures>
        <div class="row">
          <button class="primary" aria-describedby="words" ${takeFocus()} @click=${() => this.emit('next')}>
            ${this.last ? 'Finish' : 'Next'}
          </button>
          <slot></slot>
        </div>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const { answer } = this;
    const stage = {
      ...this.scene,
      isForReal: false,
      cause: null,
      beat: 0,
      settled: true,
      outcome: null,
      controls: answer ? null : this.controls,
    };
    return html`<div class="board">${this.table.board(stage)}</div>
      ${answer && this.renderAnswer(answer)}`;
  }
}
