import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import type { ReplaysTaken } from '../../../../preload/games/replays.ts';
import { call } from '../../../ui/bridge.ts';
import '../../../ui/dialog.ts';
import { Job } from '../../../ui/job.ts';
import { jobStatus } from '../../../ui/states.ts';
import { View } from '../../../ui/view.ts';

function summaryOf({ added, repeated, refused }: ReplaysTaken): string {
  return [
    `${plural(added, 'battle')} added to History.`,
    repeated > 0 ? `${plural(repeated, 'was', 'were')} there already.` : '',
    refused.length > 0 ? `${plural(refused.length, 'file')} could not be read.` : '',
  ].join(' ');
}

/** Reads the replays that arrived together, and says what came of them. It fires `close`, and with `true` for History. */
@customElement('dh-replay-intake')
export class ReplayIntake extends View {
  private readonly taken = new Job<null, ReplaysTaken>(
    this,
    () => null,
    (_, ticket) => call('replays.takeIn', { ticket }),
  );

  override render(): TemplateResult {
    const { value, status, error } = this.taken;
    const isRunning = status === 'running' || status === 'idle';
    const stopped = status === 'cancelled' ? 'The rest were not read.' : error;
    return html`<dh-dialog heading="Showdown replays" @close=${() => this.emit('close', false)}>
      <div class="stack">
        ${isRunning ? jobStatus(this.taken, 'Reading the replays') : ''}
        <p role="status" aria-busy=${isRunning}>${value ? summaryOf(value) : ''} ${stopped}</p>
        <ul class="stack tight small">
          ${value?.refused.map(({ file, message }) => html`<li class="wrap"><b>${file}:</b> ${message}</li>`)}
        </ul>
      </div>
      <button
        slot="actions"
        class="primary"
        autofocus
        aria-disabled=${isRunning}
        @click=${() => isRunning || this.emit('close', true)}
      >
        Go to History
      </button>
    </dh-dialog>`;
  }
}
