import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import trophyIcon from '~icons/lucide/trophy';
import peopleIcon from '~icons/lucide/users';
import { attempt, request } from '../../ui/bridge.ts';
import { askPlayer } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import { atTheTable, people } from '../../ui/players/people.ts';
import '../../ui/players/player-row.ts';
import { go } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';

/** On Home: who is playing, and how their games night stands. */
@customElement('dh-table-strip')
export class TableStrip extends View {
  private readonly people = people.watch(this);
  private readonly night = new Task(this, {
    args: () => [this.people.value],
    task: () => request('night.score', null),
  });

  private async change(): Promise<void> {
    await (await import('./table-dialog.ts')).askWhoIsPlaying();
    await this.night.run();
  }

  private async stop(): Promise<void> {
    const text = 'The score is forgotten. The matches stay in History.';
    if ((await askPlayer('Stop the games night?', text, ['Stop it'])) === null) return;
    await attempt('night.end', null);
    await this.night.run();
  }

  override willUpdate(): void {
    this.toggleAttribute('seated', atTheTable().length > 0);
  }

  override render(): TemplateResult {
    const night = this.night.value;
    const players = night?.scores ?? atTheTable().map((name) => ({ name }));
    const ending = night?.isWon
      ? html`<button class="primary gold" @click=${() => go('podium')}>${icon(trophyIcon)} See the podium</button>`
      : html`<button class="quiet small" @click=${this.stop}>Stop the night</button>`;
    return html`<div class="row">
      ${players.length > 0 ? html`<dh-player-row .players=${players} .goal=${night?.goal ?? 0}></dh-player-row>` : ''}
      <button class=${players.length > 0 ? 'quiet small' : ''} @click=${this.change}>
        ${icon(peopleIcon)} Who is playing?
      </button>
      ${night ? ending : ''}
    </div>`;
  }
}
