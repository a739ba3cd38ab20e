import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import renameIcon from '~icons/lucide/pencil';
import removeIcon from '~icons/lucide/trash-2';
import { sameName } from '../../../engine/core/seats.ts';
import { attempt, call, request } from '../../ui/bridge.ts';
import { iconButton } from '../../ui/icon.ts';
import { chosenPlayer, choosePlayer } from '../../ui/players/chosen-player.ts';
import { askForName } from '../../ui/name-dialog.ts';
import { toast } from '../../ui/toasts.ts';
import { View } from '../../ui/view.ts';
import { changes, noteChange } from './changes.ts';

/** `now` is '' for a player who was removed. */
function report(message: string, change: string, was: string, now: string): void {
  const isChosen = sameName(chosenPlayer(), was);
  const settle = (name: string): void => {
    if (isChosen) choosePlayer(name);
    noteChange();
  };
  settle(now);
  toast(message, { undo: async () => (await attempt('players.undo', { change })) === null && settle(was) });
}

/** The saved names, to be changed, merged or removed. */
@customElement('dh-player-list')
export class PlayerList extends View {
  static override styles = css`
    li {
      gap: 0;
      max-width: 100%;
      padding: 2px 2px 2px var(--space-3);
      border: 1px solid var(--line);
      border-radius: 99px;
      background: var(--paper);
    }
    li b {
      margin-right: var(--space-1);
    }
  `;

  private readonly changes = changes.watch(this);
  private readonly known = new Task(this, {
    args: () => [this.changes.value],
    task: () => request('players.names', null),
  });

  private async rename(name: string, names: string[]): Promise<void> {
    const otherNamed = (typed: string): string | undefined =>
      names.find((other) => other !== name && sameName(other, typed));
    const renamed = await askForName({
      heading: `Rename or merge ${name}`,
      value: name,
      effect(typed) {
        const other = otherNamed(typed);
        return other
          ? {
              action: 'Merge',
              note: `${name}'s results and training will become ${other}'s. Matches between the two will not count.`,
            }
          : { action: 'Rename', note: "To merge two players, type the other one's name." };
      },
      save: (typed) => call('players.rename', { name, to: otherNamed(typed) ?? typed }),
    });
    if (!renamed) return;
    const { change, to } = renamed;
    report(otherNamed(to) ? `${name} was merged into ${to}.` : `${name} is now called ${to}.`, change, name, to);
  }

  private async removePlayer(name: string): Promise<void> {
    const removed = await attempt('players.remove', { name });
    if (removed)
      report(`${name} was removed from the players. Their matches stay in History.`, removed.change, name, '');
  }

  override render(): TemplateResult {
    const names = this.known.value?.names.toSorted((a, b) => a.localeCompare(b)) ?? [];
    return html`<ul class="row" aria-label="Players">
      ${names.map(
        (name) =>
          html`<li class="row tight">
            <b class="clip">${name}</b>
            ${iconButton(renameIcon, `Rename or merge ${name}`, () => this.rename(name, names))}
            ${iconButton(removeIcon, `Remove ${name}`, () => this.removePlayer(name))}
          </li>`,
      )}
    </ul>`;
  }
}
