import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import type { TeamImport } from '../../../../preload/games/teams.ts';
import '../../../ui/dialog.ts';
import { gameJob } from '../../../ui/job.ts';
import { View } from '../../../ui/view.ts';
import { showTeam } from './store.ts';
import { renderRead } from './verdict.ts';

/** What came of the team files that were opened, dropped or pasted. It fires `close`. */
@customElement('dh-team-imports')
export class ImportsDialog extends View {
  static override styles = css`
    :host {
      display: contents;
      --width: 560px;
    }
  `;

  @property({ attribute: false }) imports: TeamImport[] = [];
  private readonly verdicts = gameJob(this, ['teams', 'verdicts'], () => ({
    teams: this.imports.flatMap(({ teams }) => teams.map(({ members }) => members)),
  }));

  override render(): TemplateResult {
    const all = this.imports.flatMap(({ teams }) => teams);
    const verdicts = this.verdicts.value ?? [];
    const added = this.imports.reduce((sum, { added }) => sum + added, 0);
    const needsMending = all.length === 1 && Boolean(verdicts[0]?.problems.length);
    const show = (): void => {
      showTeam(all[0], needsMending);
      this.emit('close');
    };
    const renderImport = (imported: TeamImport): TemplateResult => {
      const known = imported.teams.length - imported.added;
      return html`<section class="stack tight">
        <h3 class="eyebrow wrap">${imported.source}</h3>
        ${known > 0 ? html`<p class="small">${plural(known, 'team was', 'teams were')} among yours already.</p>` : ''}
        ${renderRead(imported, verdicts.slice(all.indexOf(imported.teams[0])))}
      </section>`;
    };
    return html`<dh-dialog
      heading=${added > 0 ? `${plural(added, 'team')} added` : 'No new team'}
      @close=${() => this.emit('close')}
    >
      <div class="stack">${this.imports.map(renderImport)}</div>
      <button slot="actions" @click=${() => this.emit('close')}>Stay here</button>
      <button slot="actions" class="primary" autofocus @click=${show}>
        ${needsMending ? 'Mend it' : 'Set up a battle'}
      </button>
    </dh-dialog>`;
  }
}
