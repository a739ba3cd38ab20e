import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Fighter } from '../../../../engine/duel/model.ts';
import { query } from '../../../ui/bridge.ts';
import '../../../ui/odds.ts';
import { playerColour } from '../../../ui/players/people.ts';
import { View } from '../../../ui/view.ts';
import { winsLabel } from '../words.ts';

/** The exact chances of two fighters. The last answer stays up while the next is fetched. */
@customElement('dh-duel-odds')
export class DuelOdds extends View {
  static override styles = css`
    :host {
      min-height: 54px;
    }
    .note {
      margin-top: var(--space-1);
    }
  `;

  @property({ attribute: false }) fighters!: (Fighter & { name: string })[];
  /** Whether some rounds have been played already. */
  @property({ type: Boolean }) underWay = false;

  private readonly odds = new Task(this, {
    args: () => this.fighters.flatMap(({ hp, hit, die }) => [hp, hit, die]),
    task: () => query('duel', 'odds', [this.fighters[0], this.fighters[1]]),
  });

  override render(): TemplateResult {
    const { value: odds, error } = this.odds;
    if (error instanceof Error) return html`<p role="alert">The odds could not be worked out. ${error.message}</p>`;
    if (!odds) return html`<p class="soft small centre">Working out the odds…</p>`;
    const shares = [
      { label: winsLabel(this.fighters[0].name), chance: odds.aWins, colour: playerColour(this.fighters[0].name) },
      { label: 'Both fall', chance: odds.bothFall },
      { label: winsLabel(this.fighters[1].name), chance: odds.bWins, colour: playerColour(this.fighters[1].name) },
    ];
    const rounds = odds.rounds.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    return html`<dh-odds .shares=${shares}></dh-odds>
      <p class="note soft small centre">Exact odds · ${rounds} ${this.underWay ? 'more ' : ''}rounds on average</p>`;
  }
}
