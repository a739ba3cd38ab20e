import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import { attempt } from '../../../ui/bridge.ts';
import '../../../ui/dialog.ts';
import { gameJob } from '../../../ui/job.ts';
import { recall, remember } from '../../../ui/settings.ts';
import { View } from '../../../ui/view.ts';
import { loadTeams, showTeam } from './store.ts';
import { renderRead } from './verdict.ts';

/** The text waits here until it has become a team, even across a restart. */
const PASTED_TEXT = 'teams.pasted';
/** A longer text was not typed here, and would weigh on the settings. */
const LONGEST_KEPT = 20_000;

const EXAMPLE = 'Tauros\n- Body Slam\n- Hyper Beam\n\nStarmie\nLevel: 90\n- Surf\n- Recover';

/** A place to paste or type teams, which says what it makes of them. It fires `close`. */
@customElement('dh-team-paste')
export class PasteDialog extends View {
  static override styles = css`
    :host {
      display: contents;
      --width: 560px;
    }
    textarea {
      height: clamp(120px, 34vh, 380px);
    }
    #verdict {
      min-height: 2.8em;
      margin-top: var(--space-2);
    }
  `;

  @state() private text = recall(PASTED_TEXT, '');
  private keeping = false;
  private readonly reading = gameJob(this, ['teams', 'read'], () =>
    this.text.trim() ? { text: this.text } : undefined,
  );

  private readonly verdicts = gameJob(
    this,
    ['teams', 'verdicts'],
    () => this.reading.value && { teams: this.reading.value.teams.map(({ members }) => members) },
  );

  private get needsMending(): boolean {
    return this.verdicts.value?.length === 1 && this.verdicts.value[0].problems.length > 0;
  }

  private edit(event: Event): void {
    this.text = (event.target as HTMLTextAreaElement).value;
    remember(PASTED_TEXT, this.text.length <= LONGEST_KEPT ? this.text : '');
  }

  private async keep(): Promise<void> {
    if (this.keeping || !this.verdicts.value) return;
    this.keeping = true;
    const imported = await attempt('teams.import', { text: this.text });
    this.keeping = false;
    if (!imported) return;
    remember(PASTED_TEXT, '');
    await loadTeams();
    showTeam(imported.teams[0], this.needsMending);
    this.emit('close');
  }

  private renderVerdict(): unknown {
    const { status, value, error } = this.reading;
    if (status === 'failed') return html`<p class="error">${error}</p>`;
    if (value) return renderRead(value, this.verdicts.value);
    return html`<p class="soft small">
      ${status === 'running' ? 'Reading…' : 'One team, or a whole backup of the teambuilder.'}
    </p>`;
  }

  override render(): TemplateResult {
    const count = this.reading.value?.teams.length ?? 1;
    const keep = count > 1 ? `Keep ${plural(count, 'team')}` : 'Keep this team';
    return html`<dh-dialog heading="Paste teams" @close=${() => this.emit('close')}>
      <div class="field">
        <label for="text">Text from Showdown, plain or packed</label>
        <textarea
          id="text"
          autofocus
          spellcheck="false"
          aria-describedby="verdict"
          placeholder=${EXAMPLE}
          .value=${this.text}
          @input=${this.edit}
        ></textarea>
      </div>
      <div id="verdict" role="status">${this.renderVerdict()}</div>
      <button slot="actions" @click=${() => this.emit('close')}>Cancel</button>
      <button slot="actions" class="primary" aria-disabled=${!this.verdicts.value} @click=${this.keep}>
        ${this.needsMending ? 'Keep and mend it' : keep}
      </button>
    </dh-dialog>`;
  }
}
