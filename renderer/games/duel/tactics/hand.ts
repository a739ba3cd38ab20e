import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import readyIcon from '~icons/lucide/lock';
import { otherSide, type Side } from '../../../../engine/core/sides.ts';
import { capitalize } from '../../../../engine/core/words.ts';
import type { Stance } from '../../../../engine/duel/tactics/stances.ts';
import type { TacticsView } from '../../../../engine/duel/tactics/view.ts';
import { icon } from '../../../ui/icon.ts';
import { shake } from '../../../ui/motion.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { handStyles } from './hand-styles.ts';
import { labelOf, sentenceOf } from './meetings.ts';
import { emblem, STANCES, stanceIcon, stanceStyles } from './stances.ts';

/** The two ends of the row of digits, which are in the same place on every keyboard. */
const KEYS = [
  ['1', '2', '3', '4'],
  ['7', '8', '9', '0'],
];
/** Two keys that are pressed together are one choice, not one for this round and one for the next. */
const TOGETHER_MS = 250;

/** One fighter's four stances, each with what it would do. It fires `pick`. */
@customElement('dh-tactics-hand')
export class Hand extends View {
  static override styles = [stanceStyles, handStyles];

  @property({ attribute: false }) view!: TacticsView;
  @property({ type: Number }) side: Side = 0;
  @property() name = '';
  /** A hand that is `watched` only shows which stance is spent. One that is `shared` has another person's beside it. */
  @property({ reflect: true }) kind: 'alone' | 'shared' | 'watched' = 'alone';
  private lastPress?: { view: TacticsView; at: number };

  constructor() {
    super();
    useShortcuts(this, () => {
      const keys = KEYS[this.side];
      const run = (key: string): void => this.press(STANCES[keys.indexOf(key)]);
      return this.kind === 'watched' ? [] : [{ keys, label: `${this.name}: Strike, Heavy, Guard or Feint`, run }];
    });
  }

  private isSpent(side: Side, stance: Stance): boolean {
    return this.view.last?.[side] === stance;
  }

  private press(stance: Stance): void {
    const { view, lastPress } = this;
    if (lastPress?.view === view && performance.now() - lastPress.at < TOGETHER_MS) return;
    if (this.isSpent(this.side, stance)) return shake(this.renderRoot.querySelector('.spent'));
    this.lastPress = { view, at: performance.now() };
    this.emit('pick', stance);
  }

  private renderMeeting(own: Stance, other: Stance): TemplateResult {
    const meeting = this.view.meetings[own][other];
    const { tone, words, dice } = labelOf(meeting);
    return html`<span class="meeting ${tone}" title=${sentenceOf(other, meeting)}>
      <span class="versus">vs</span>${emblem(other)}<span class="other">${capitalize(other)}</span
      ><b class="words">${words}</b>
      <span class="pips">${Array.from({ length: dice }, () => html`<i></i>`)}</span>
    </span>`;
  }

  private renderCard(stance: Stance, key: string): TemplateResult {
    const isSpent = this.isSpent(this.side, stance);
    const theirs = STANCES.filter((other) => !this.isSpent(otherSide(this.side), other));
    const told = theirs.map((other) => sentenceOf(other, this.view.meetings[stance][other]));
    return html`<button
      class="stance ${stance} ${isSpent ? 'spent' : ''}"
      aria-label=${capitalize(stance)}
      aria-description=${isSpent ? 'Just used. It is back next round.' : told.join(' ')}
      aria-keyshortcuts=${key}
      aria-disabled=${isSpent}
      @click=${() => this.press(stance)}
    >
      <span class="head">${stanceIcon(stance)}<b>${capitalize(stance)}</b><kbd>${key}</kbd></span>
      <span class="meetings">
        ${isSpent ? html`<span class="rest">Just used</span>` : theirs.map((other) => this.renderMeeting(stance, other))}
      </span>
    </button>`;
  }

  private renderWatched(stance: Stance): TemplateResult {
    const isSpent = this.isSpent(this.side, stance);
    return html`<li class="stance ${stance} ${isSpent ? 'spent' : ''}">
      ${emblem(stance)}<b>${capitalize(stance)}</b>${isSpent ? html`<span class="unseen">, just used</span>` : ''}
    </li>`;
  }

  override render(): TemplateResult {
    const { kind, side, name, view } = this;
    const label = `${name}'s stances`;
    if (kind === 'watched')
      return html`<p class="eyebrow clip centre" aria-hidden="true">${name} has</p>
        <ul class="hand" aria-label=${label}>
          ${STANCES.map((stance) => this.renderWatched(stance))}
        </ul>`;
    // The cards go altogether, since a hover or a focus ring would give the choice away.
    if (kind === 'shared' && view.hasChosen[side])
      return html`<p class="ready well display" role="status">
        ${icon(readyIcon)} <span class="clip">${name}</span> has chosen
      </p>`;
    return html`<div class="hand" role="group" aria-label=${label}>
      ${STANCES.map((stance, index) => this.renderCard(stance, KEYS[side][index]))}
    </div>`;
  }
}
