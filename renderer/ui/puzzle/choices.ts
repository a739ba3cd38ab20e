import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import checkIcon from '~icons/lucide/check';
import { percent } from '../../../engine/core/words.ts';
import { icon } from '../icon.ts';
import { View } from '../view.ts';

export interface ChoiceShown {
  label: string;
  /** Null for a choice that is not open yet. */
  chance: number | null;
  isBest: boolean;
}

/** Enough decimals to tell the best chance from the others, within reason. */
function digitsFor(choices: ChoiceShown[]): number {
  const best = choices.find(({ isBest }) => isBest)?.chance ?? 1;
  const worse = choices.flatMap(({ chance, isBest }) => (isBest || chance === null ? [] : chance));
  return [1, 2].find((digits) => worse.every((chance) => percent(chance, digits) !== percent(best, digits))) ?? 3;
}

/** The chance of winning after each choice, with the best one ticked. */
@customElement('dh-choices')
export class Choices extends View {
  static override styles = css`
    dl {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-2);
    }
    dl > div {
      padding: 2px var(--space-2);
      border: 2px solid var(--line);
      border-radius: 10px;
    }
    dl > .best {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
    dd {
      font-weight: 700;
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) choices: ChoiceShown[] = [];
  @property({ type: Boolean }) estimated = false;

  override render(): TemplateResult {
    const digits = digitsFor(this.choices);
    const figure = (chance: number): string => `${this.estimated ? '≈ ' : ''}${percent(chance, digits)}`;
    return html`<dl>
      ${this.choices.map(
        ({ label, chance, isBest }) =>
          html`<div class=${isBest ? 'best' : ''}>
            <dt class="small">${label}</dt>
            <dd class="number">
              ${chance === null ? 'Not yet' : figure(chance)}
              ${isBest ? html`${icon(checkIcon)}<span class="unseen">(best)</span>` : ''}
            </dd>
          </div>`,
      )}
    </dl>`;
  }
}
