import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import eyeIcon from '~icons/lucide/eye';
import hiddenIcon from '~icons/lucide/eye-off';
import warningIcon from '~icons/lucide/triangle-alert';
import type { BattleState, Opening } from '../../../engine/pokemon/model.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { gameJob } from '../../ui/job.ts';
import '../../ui/odds.ts';
import { playerColour } from '../../ui/players/people.ts';
import { recall, remember, settings } from '../../ui/settings.ts';
import { jobStatus } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';

const SHOWN = 'pokemon.odds';
/** From this chance on, a matchup counts as decided. */
const DECIDED = 0.99;

/** The exact chance of winning, before or during a battle. While it is hidden, no position is solved for it. */
@customElement('dh-pokemon-chances')
export class Chances extends View {
  static override styles = css`
    .card {
      padding: var(--space-1) var(--space-2) var(--space-3) var(--space-4);
    }
    .warning {
      margin-top: var(--space-2);
      color: var(--warn);
    }
    .answer {
      display: grid;
      align-items: center;
      min-height: 34px;
      padding-right: var(--space-2);
      grid-template-columns: minmax(0, 1fr);
    }
  `;

  @property({ attribute: false }) names: string[] = [];
  /** Who plays each side, where a person does. */
  @property({ attribute: false }) people: (string | null)[] = [];
  /** A battle to come, or a position. Without one, the last answer stays in view. */
  @property({ attribute: false }) asked?: Opening | BattleState;
  /** The first side's result, once the battle is over. */
  @property({ attribute: false }) result?: number;

  private readonly odds = gameJob(this, ['pokemon', 'odds'], () =>
    recall(SHOWN, true) || this.isOpening ? this.asked : undefined,
  );

  constructor() {
    super();
    settings.watch(this);
  }

  private get isOpening(): boolean {
    return this.asked !== undefined && !('turns' in this.asked);
  }

  private renderAnswer(): TemplateResult {
    const { odds, names } = this;
    if (names.length === 0) return html`<p class="soft small">Name both Pokémon to see who is favoured.</p>`;
    // An answer from the solved table comes at once, so the one before it stays meanwhile.
    const isStalled = odds.status === 'failed' || odds.status === 'cancelled' || odds.share > 0;
    const chance = this.result ?? odds.value ?? (isStalled ? undefined : odds.latest);
    if (chance === undefined) return jobStatus(odds, 'Solving the battle');
    const shares = names.map((label, side) => {
      const person = this.people[side];
      return { label, chance: side === 0 ? chance : 1 - chance, colour: person ? playerColour(person) : undefined };
    });
    return html`<dh-odds .shares=${shares}></dh-odds>`;
  }

  /** Before a battle only. It is given even while the odds are hidden, though then without the winner. */
  private renderWarning(isShown: boolean): unknown {
    const chance = this.odds.value;
    if (!this.isOpening || chance === undefined || (chance < DECIDED && chance > 1 - DECIDED)) return '';
    const winner = isShown ? this.names[chance > 0.5 ? 0 : 1] : 'one of them';
    return html`<p class="warning small">
      ${icon(warningIcon)} <b>This matchup is already decided.</b> With good play ${winner} wins
      ${chance % 1 === 0 ? 'every time' : 'at least 99 times in 100'}.
    </p>`;
  }

  override render(): TemplateResult {
    const isShown = recall(SHOWN, true);
    const toggle = (): void => remember(SHOWN, !isShown);
    return html`<section class="card" aria-label="Chance of winning">
      <div class="row tight spread">
        <h2 class="eyebrow" title="With best play by both. A draw counts half.">Chance of winning</h2>
        ${iconButton(isShown ? eyeIcon : hiddenIcon, isShown ? 'Hide the odds' : 'Show the odds', toggle)}
      </div>
      <div class="answer">${isShown ? this.renderAnswer() : html`<p class="soft small">Hidden.</p>`}</div>
      <div role="status">${this.renderWarning(isShown)}</div>
    </section>`;
  }
}
