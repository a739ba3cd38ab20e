import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Figure } from '../../../cast/figure.ts';
import type { ExpeditionAction, ExpeditionEvent } from '../../../engine/expedition/model.ts';
import type { Advice, ExpeditionTypes } from '../../../engine/expedition/types.ts';
import { Board } from '../../ui/match/board.ts';
import { Store } from '../../ui/store.ts';
import { loadRoster, roster } from '../party/roster/store.ts';
import { figureOf } from './figures.ts';
import { useTips } from './tips.ts';

/** The hint for the position on the table, while one is showing. */
export const hint = new Store<Advice | null>(null);

/** The base of the map, the fight, the choices and the ending. */
export abstract class Scene extends Board<ExpeditionTypes> {
  /** The better play, in a review. */
  @property({ attribute: false }) advice?: Advice;

  constructor() {
    super();
    useTips(this);
    hint.watch(this);
    roster.watch(this);
    if (roster.value.entries.length === 0) void loadRoster();
  }

  /** Only a fight acts anything out. */
  protected perform(_event: ExpeditionEvent): void {}

  protected get figures(): Figure[] {
    const { view, options } = this.stage;
    return view.heroes.map((hero, index) => figureOf(hero, options.members.at(index)));
  }

  protected act(action: ExpeditionAction): void {
    this.stage.controls?.act(action);
  }

  /** Numbers a piece with the steps of the advice that concern it. */
  readonly advised = (concerns: (action: ExpeditionAction) => boolean): TemplateResult | '' => {
    const steps = (this.advice ?? hint.value)?.steps ?? [];
    const numbers = steps.flatMap(({ action }, index) => (concerns(action) ? [index + 1] : []));
    return numbers.length > 0
      ? html`<span class="advised" aria-hidden="true">${steps.length > 1 ? numbers.join(', ') : '★'}</span>`
      : '';
  };

  /** At a high zoom the page may have been scrolled to the log. */
  protected enter(selector: string): void {
    if (!this.stage.controls) return;
    this.scrollIntoView({ block: 'nearest' });
    this.focusOn(selector);
  }

  /** Moves focus once the next render is done. */
  protected focusOn(selector: string): void {
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
    );
  }

  /** The arrow keys step through whatever can be chosen. */
  protected stepFocus(selector: string, key: string): void {
    const choices = [...this.renderRoot.querySelectorAll<HTMLElement>(selector)];
    const at = choices.findIndex((choice) => choice.matches(':focus'));
    const isBack = key === 'ArrowLeft' || key === 'ArrowUp';
    choices.at(isBack ? Math.max(at, 0) - 1 : (at + 1) % choices.length)?.focus();
  }
}

export const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
