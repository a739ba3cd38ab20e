import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { plural } from '../../../engine/core/words.ts';
import type { Fame, LeagueRecord } from '../../../preload/games/league.ts';
import { request } from '../../ui/bridge.ts';
import { showDialog } from '../../ui/dialog.ts';
import { timeAgo } from '../../ui/format.ts';
import { go } from '../../ui/route.ts';
import { busyState, failedState } from '../../ui/states.ts';
import { View } from '../../ui/view.ts';
import { badgeCase } from './drawings.ts';
import { MODE_NAMES, pieceStyles, sprite } from './pieces.ts';

/** A player's badges, Hall of Fame and Pokédex, over all their runs. It fires `close`. */
@customElement('dh-league-record')
export class RecordDialog extends View {
  static override styles = [
    pieceStyles,
    css`
      dh-dialog {
        --width: 58rem;
      }
      .fame {
        --size: 52px;
      }
      .pokedex {
        --size: 48px;
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(5.2rem, 1fr));
        gap: var(--space-1);
        font-size: 0.75rem;
      }
      .pokedex li {
        display: grid;
        place-items: center;
        padding: 2px;
        border-radius: var(--radius-s);
        background: var(--sunken);
      }
      .pokedex .had {
        background: var(--accent-soft);
        font-weight: 650;
      }
      .unmet {
        filter: contrast(0);
        opacity: 0.3;
      }
    `,
  ];

  @property() player = '';

  private readonly record = new Task(this, {
    args: () => [this.player],
    task: ([player]) => request('league.record', { player }),
  });

  private renderFame({ run, mode, wonAt, defeats, team }: Fame): TemplateResult {
    const visit = (): void => {
      this.emit('close');
      go('pokemon', 'league', run);
    };
    return html`<li class="fame row">
      ${team.map((member) => html`<span role="img" aria-label=${member.name} title=${member.name}>${sprite(member)}</span>`)}
      <span class="grow small">${MODE_NAMES[mode]}, ${plural(defeats, 'defeat')}, ${timeAgo(wonAt)}</span>
      <button class="small" @click=${visit}>Visit</button>
    </li>`;
  }

  private renderRecord({ badges, hallOfFame, pokedex }: LeagueRecord): TemplateResult {
    const entry = (species: LeagueRecord['pokedex'][number]): TemplateResult =>
      species.isHad
        ? html`<li class="had">${sprite(species)}${species.name}</li>`
        : html`<li class="soft">${sprite(species, 'unmet')}No. ${species.number}</li>`;
    return html`<div class="stack">
      <h3>Badges</h3>
      ${badgeCase(badges)}
      <h3>Hall of Fame</h3>
      ${
        hallOfFame.length > 0
          ? html`<ul>
              ${hallOfFame.map((fame) => this.renderFame(fame))}
            </ul>`
          : html`<p class="soft">The team that beats the Champion will stand here.</p>`
      }
      <h3>Pokédex: ${pokedex.filter(({ isHad }) => isHad).length} of ${pokedex.length}</h3>
      <ul class="pokedex">
        ${pokedex.map(entry)}
      </ul>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<dh-dialog heading="${this.player}'s League" @close=${() => this.emit('close')}>
      ${this.record.render({
        pending: () => busyState('Opening the Pokédex…'),
        error: (error) => failedState('The Pokédex could not be opened', error),
        complete: (record) => this.renderRecord(record),
      })}
    </dh-dialog>`;
  }
}

export function showRecord(player: string): Promise<void> {
  return showDialog((close) => html`<dh-league-record .player=${player} @close=${() => close()}></dh-league-record>`);
}
