import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import puzzleIcon from '~icons/lucide/puzzle';
import { plural } from '../../../../engine/core/words.ts';
import type { Whose } from '../../../../preload/calls/players.ts';
import type { Diagnosis } from '../../../../preload/games/pig.ts';
import { call } from '../../../ui/bridge.ts';
import { icon } from '../../../ui/icon.ts';
import { Job } from '../../../ui/job.ts';
import { withCoach } from '../../../ui/match/coach-filter.ts';
import { choosePlayer } from '../../../ui/players/chosen-player.ts';
import { go } from '../../../ui/route.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';

/** What a player's own matches say that they should work on. */
@customElement('dh-pig-habits')
export class Habits extends View {
  static override styles = css`
    .card {
      gap: var(--space-2);
      padding: var(--space-3) var(--space-4);
    }
  `;

  @property() player = '';

  private readonly diagnosis = new Job<Whose, Diagnosis | null>(
    this,
    () => ({ player: this.player, withCoach: withCoach() }),
    (whose, ticket) => call('pig.diagnosis', { ...whose, ticket }),
  );

  private renderDiagnosis(): TemplateResult {
    const { value, status } = this.diagnosis;
    if (status !== 'done') return jobStatus(this.diagnosis, 'Reading your matches');
    if (!value?.text)
      return html`<p class="soft small">
        Finish a few two-player matches, and the habit that costs you most is named here.
      </p>`;
    return html`<p><b>${value.text}</b></p>
      <p class="soft small">From your last ${plural(value.matches, 'match', 'matches')} with ${value.settings}.</p>`;
  }

  private openMistakes(): void {
    choosePlayer(this.player);
    go('history', 'mistakes');
  }

  override render(): TemplateResult {
    return html`<section class="card stack" aria-labelledby="heading">
      <h2 class="eyebrow" id="heading">From your matches</h2>
      ${this.renderDiagnosis()}
      <button @click=${this.openMistakes}>${icon(puzzleIcon)} Practise my mistakes</button>
    </section>`;
  }
}
