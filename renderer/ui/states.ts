// What a screen or a panel shows in place of its content.
import { html, type TemplateResult } from 'lit';
import diceIcon from '~icons/game-icons/rolling-dices';
import alertIcon from '~icons/lucide/triangle-alert';
import './bar.ts';
import { icon } from './icon.ts';
import type { Job } from './job.ts';

export function emptyState(svg: string, heading: string, text: string, actions?: TemplateResult): TemplateResult {
  return html`<div class="state">
    ${icon(svg)}
    <h2>${heading}</h2>
    <p class="soft wrap">${text}</p>
    ${actions ? html`<div class="row centre">${actions}</div>` : ''}
  </div>`;
}

export function busyState(text: string): TemplateResult {
  return html`<div class="state busy" role="status">
    ${icon(diceIcon)}
    <p class="soft">${text}</p>
  </div>`;
}

export function failedState(heading: string, error: unknown, actions?: TemplateResult): TemplateResult {
  return emptyState(alertIcon, heading, error instanceof Error ? error.message : String(error), actions);
}

/** One line for a job that has no answer yet: progress with Cancel, or why it stopped with Try again. */
export function jobStatus<Input, Output>(job: Job<Input, Output>, doing: string): TemplateResult {
  const stopped = job.status === 'failed' || job.status === 'cancelled';
  return html`<div class="row tight small">
    ${
      stopped
        ? html`<p class="grow">${job.status === 'failed' ? job.error : 'Cancelled.'}</p>`
        : html`<dh-bar
            class="grow"
            kind="progress"
            label=${doing}
            .value=${Math.round(job.share * 100)}
            .max=${100}
          ></dh-bar>`
    }
    <button type="button" class="small" @click=${() => (stopped ? job.retry() : job.cancel())}>
      ${stopped ? 'Try again' : 'Cancel'}
    </button>
  </div>`;
}

/** `jobStatus` for a whole panel. */
export function jobState<Input, Output>(job: Job<Input, Output>, doing: string): TemplateResult {
  return html`<div class="state ${job.status === 'running' ? 'busy' : ''}">
    ${icon(job.status === 'failed' ? alertIcon : diceIcon)}
    <div class="progress">${jobStatus(job, doing)}</div>
  </div>`;
}
