import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import type { TeamReading } from '../../../../engine/pokemon/teams/sim/showdown-text.ts';
import '../../../ui/dialog.ts';
import { gameJob } from '../../../ui/job.ts';
import { recall, remember } from '../../../ui/settings.ts';
import { View } from '../../../ui/view.ts';
import { createTeam } from './store.ts';

/** The text waits here until it has become a team, even across a restart. */
export const PASTED_TEXT = 'teams.pasted';

const EXAMPLE = 'Tauros\n- Body Slam\n- Hyper Beam\n\nStarmie\nLevel: 90\n- Surf\n- Recover';

/** Fires `close`, with the new team and whether it is legal if one was kept. */
@customElement('dh-team-paste')
export class PasteDialog extends View {
  static override styles = css`
    :host {
      display: contents;
      --width: 560px;
    }
    textarea {
      height: clamp(120px, 42vh, 380px);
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

  private edit(event: Event): void {
    this.text = (event.target as HTMLTextAreaElement).value;
    remember(PASTED_TEXT, this.text);
  }

  private async keep({ name, members, problems }: TeamReading): Promise<void> {
    if (this.keeping) return;
    this.keeping = true;
    const team = await createTeam({ name: name.slice(0, 80) || `${members[0].species.slice(0, 60)}'s team`, members });
    this.keeping = false;
    if (!team) return;
    remember(PASTED_TEXT, '');
    this.emit('close', { team, isLegal: problems.length === 0 });
  }

  private renderVerdict(): unknown {
    const { status, value, error } = this.reading;
    if (status === 'failed') return html`<p class="error">${error}</p>`;
    if (!value)
      return html`<p class="soft small">${status === 'running' ? 'Reading…' : 'One to six Kanto Pokémon.'}</p>`;
    if (value.problems.length > 0) return value.problems.map(({ message }) => html`<p class="error">${message}</p>`);
    const names = value.members.map(({ species }) => species).join(', ');
    return html`<p class="good small">${plural(value.members.length, 'Pokémon', 'Pokémon')}, all legal: ${names}.</p>`;
  }

  override render(): TemplateResult {
    const { value } = this.reading;
    return html`<dh-dialog heading="Paste a team" @close=${() => this.emit('close')}>
      <div class="field">
        <label for="text">Team in Showdown's text format</label>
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
      <button slot="actions" class="primary" aria-disabled=${!value} @click=${() => value && this.keep(value)}>
        ${value?.problems.length ? 'Keep and mend it' : 'Keep this team'}
      </button>
    </dh-dialog>`;
  }
}
