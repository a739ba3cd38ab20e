import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { BoxCard, KnownMove } from '../../../engine/league/types.ts';
import '../../ui/dialog.ts';
import { View } from '../../ui/view.ts';
import { evolutionWords, moveFacts, moveName, pieceStyles } from './pieces.ts';

const SLOTS = 4;

/** It fires `choose` with the moves, or with null to have them chosen, and `close`. */
@customElement('dh-league-moves')
export class MovesDialog extends View {
  static override styles = [
    pieceStyles,
    css`
      dh-dialog {
        --width: 40rem;
      }
      label {
        display: grid;
        grid-template-columns: auto 9rem minmax(0, 1fr);
        align-items: center;
        gap: var(--space-2);
        padding-block: var(--space-1);
      }
    `,
  ];

  @property({ attribute: false }) pokemon!: BoxCard;
  @state() private picked?: string[];

  override render(): TemplateResult {
    const { name, known, moves, hasChosenMoves } = this.pokemon;
    const picked = this.picked ?? moves.map((move) => move.name);
    const row = (move: KnownMove): TemplateResult => {
      const isPicked = picked.includes(move.name);
      const toggle = (): unknown =>
        (this.picked = isPicked ? picked.filter((other) => other !== move.name) : [...picked, move.name]);
      return html`<label>
        <input
          type="checkbox"
          .checked=${isPicked}
          ?disabled=${!isPicked && picked.length === SLOTS}
          @change=${toggle}
        />
        <b>${moveName(move)}</b> <span class="soft small">${moveFacts(move)}</span>
      </label>`;
    };
    return html`<dh-dialog heading="${name}'s moves" @close=${() => this.emit('close')}>
      <fieldset>
        <legend>Choose up to four. Moves that you choose stay as it grows. ${evolutionWords(this.pokemon)}</legend>
        ${known.map(row)}
      </fieldset>
      <button slot="actions" ?hidden=${!hasChosenMoves} @click=${() => this.emit('choose', null)}>Choose for me</button>
      <button
        slot="actions"
        class="primary"
        ?disabled=${picked.length === 0}
        @click=${() => (this.picked ? this.emit('choose', picked) : this.emit('close'))}
      >
        Done
      </button>
    </dh-dialog>`;
  }
}
