import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { capitalize, plural } from '../../../../../engine/core/words.ts';
import type { Trainer, Fighter, MoveCard } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamView } from '../../../../../engine/pokemon/teams/types.ts';
import '../../../../ui/dialog.ts';
import { vars } from '../../../../ui/format.ts';
import { View } from '../../../../ui/view.ts';
import { typeChips, typeColour, typeStyles } from '../../scene/types.ts';
import { markStyles, moveFigures, statusChip, token } from './marks.ts';
import { threatInWords } from './move-words.ts';

/** All that is known of both teams. It fires `close`. */
@customElement('dh-teams-dialog')
export class TeamsDialog extends View {
  static override styles = [
    typeStyles,
    markStyles,
    css`
      :host {
        display: contents;
        --width: 980px;
        --size: 44px;
      }
      .teams {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
        gap: var(--space-2);
        padding-bottom: var(--space-2);
      }
      .fighter {
        position: relative;
        padding: 6px;
        border: 2px solid transparent;
        border-radius: var(--radius);
        background: var(--sunken);
      }
      .fighter[aria-current='true'] {
        border-color: var(--accent);
      }
      .health {
        display: grid;
        justify-items: center;
        flex: none;
        width: 3.6rem;
      }
      .known {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 2px var(--space-2);
        margin-top: 2px;
      }
      .known li.row {
        gap: 2px;
        min-width: 0;
        padding-left: 6px;
        border-left: 5px solid var(--type);
      }
    `,
  ];

  @property({ attribute: false }) view!: TeamView;

  private renderMove(move: MoveCard, isGuess = false): TemplateResult {
    const about = [move.type, moveFigures(move)].filter(Boolean).join(' · ');
    return html`<li class="row tight spread" title=${about} .style=${vars({ type: typeColour(move.type) })}>
      <span class="clip">${move.name}${isGuess ? ' (a guess)' : ''}<span class="unseen">, ${about}</span></span>
      <span class="soft number">${move.pp}/${move.maxPp}&nbsp;PP</span>
    </li>`;
  }

  private renderFighter(fighter: Fighter, side: number, place: number): TemplateResult {
    const { trainers, unseen, inPercent, guesses } = this.view;
    const isOut = place === trainers[side].active;
    const isHidden = unseen[side] !== null;
    const guess = guesses?.[side][place];
    const { name, species, level, types, hp, maxHp, stats, moves } = fighter;
    const figures = Object.entries(stats).map(([stat, value]) => `${capitalize(stat)} ${value}`);
    const health = isHidden || inPercent?.[side] ? `${hp}%` : html`${hp}/${maxHp}<span class="unseen"> HP</span>`;
    return html`<li class="fighter row tight" aria-current=${isOut}>
      <div class="health">
        ${token({ ...fighter, status: null })}<b class="small number">${hp > 0 ? health : 'Fainted'}</b>
      </div>
      <div class="grow">
        <div class="row">
          <b class="wrap">${name === species ? name : `${name} (${species})`}${guess?.isGuess ? ' (a guess)' : ''}</b>
          <span class="small soft">Level&nbsp;${level}</span> ${typeChips(types)} ${statusChip(fighter)}
        </div>
        <p class="small soft number">${isHidden ? `${plural(moves.length, 'move')} seen` : figures.join(' · ')}</p>
        <ul class="known small">
          ${moves.map((move) => this.renderMove(move, guess?.moves.includes(move.name)))}
        </ul>
        <p class="small soft">${hp > 0 ? trainers[side].threats?.[place].map(threatInWords).join(' ') : ''}</p>
      </div>
    </li>`;
  }

  override render(): TemplateResult {
    const renderTeam = ({ name, team }: Trainer, side: number): TemplateResult =>
      html`<div class="stack tight">
        <h3 class="wrap">${name}</h3>
        <ul class="stack tight">
          ${team.map((fighter, place) => this.renderFighter(fighter, side, place))}
        </ul>
        ${this.view.unseen[side] ? html`<p class="fighter soft centre">${this.view.unseen[side]} more, not yet seen</p>` : ''}
      </div>`;
    return html`<dh-dialog heading="Both teams" @close=${() => this.emit('close')}>
      <div class="teams">${this.view.trainers.map(renderTeam)}</div>
    </dh-dialog>`;
  }
}
