import { html, type TemplateResult } from 'lit';
import { capitalize, percent } from '../../../../engine/core/words.ts';
import type { RatedForecast } from '../../../../engine/party/types.ts';
import type { Job } from '../../../ui/job.ts';

/** The difficulty of one encounter of those that `ratings` weighs. */
export function ratingChip<Input>(ratings: Job<Input, RatedForecast[]>, index: number): TemplateResult {
  const rating = ratings.value?.[index];
  if (rating) {
    return html`<span class="chip ${rating.winRate < 0.5 ? 'gold' : ''}">
      ${capitalize(rating.difficulty)}: ${percent(rating.winRate, 0)} to win
    </span>`;
  }
  const { status } = ratings;
  const why =
    status === 'idle' ? 'Nobody is standing to face it' : status === 'running' ? 'Playing battles…' : 'No forecast';
  return html`<span class="chip soft">${why}</span>`;
}
