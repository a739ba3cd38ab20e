import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import closeIcon from '~icons/lucide/x';
import type { Catalog } from '../../../../../engine/pokemon/teams/sim/catalog.ts';
import type { Member } from '../../../../../engine/pokemon/teams/team.ts';
import { numberField, textField } from '../../../../ui/fields.ts';
import { icon } from '../../../../ui/icon.ts';
import { View } from '../../../../ui/view.ts';
import { typeChips, typeStyles } from '../../scene/types.ts';
import { moveFigures } from '../battle/marks.ts';

const MOVE_SLOTS = 4;

/** One Pokémon's nickname, level and moves. It fires `edit` with the changed member. */
@customElement('dh-team-member')
export class MemberForm extends View {
  static override styles = [
    typeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
        min-height: 0;
      }
      .fields {
        display: grid;
        grid-template-columns: 1fr 130px;
        gap: var(--space-2);
      }
      .chosen {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        gap: 6px;
      }
      .chosen .free {
        display: grid;
        place-items: center;
        min-height: 36px;
        border: 1px dashed var(--edge);
        border-radius: 10px;
      }
      .chosen button {
        gap: 2px;
        padding-inline: 6px;
        background: var(--accent-soft);
        font-size: var(--text-s);
      }
      .learnable {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
        gap: 6px;
        overflow: auto;
        padding: 5px;
      }
      .learnable button {
        flex-direction: column;
        align-items: stretch;
        gap: 0;
        min-width: 0;
        min-height: 48px;
        padding: var(--space-1) var(--space-2);
        text-align: start;
      }
      .learnable .small {
        font-weight: 450;
      }
    `,
  ];

  @property({ attribute: false }) member!: Member;
  @property({ attribute: false }) catalog!: Catalog;
  /** A level that is being typed and is not yet one. */
  @state() private typedLevel?: number;

  private edit(changes: Partial<Member>): void {
    this.emit('edit', { ...this.member, ...changes });
  }

  private setLevel(level: number): void {
    const isLevel = Number.isInteger(level) && level >= 1 && level <= 100;
    this.typedLevel = isLevel ? undefined : level;
    if (isLevel) this.edit({ level });
  }

  private toggle(name: string): void {
    const { moves } = this.member;
    if (moves.includes(name)) this.edit({ moves: moves.toSpliced(moves.lastIndexOf(name), 1) });
    else if (moves.length < MOVE_SLOTS) this.edit({ moves: [...moves, name] });
  }

  private renderSlot(name?: string): TemplateResult {
    if (name === undefined) return html`<span class="free soft small">Free slot</span>`;
    return html`<button aria-label="Forget ${name}" @click=${() => this.toggle(name)}>
      <span class="clip">${name}</span>${icon(closeIcon)}
    </button>`;
  }

  private renderMove(move: Catalog['moves'][number]): TemplateResult {
    const { moves } = this.member;
    const isKnown = moves.includes(move.name);
    return html`<button
      aria-pressed=${isKnown}
      aria-disabled=${!isKnown && moves.length === MOVE_SLOTS}
      title=${move.about}
      @click=${() => this.toggle(move.name)}
    >
      <span class="row tight spread"
        ><span class="clip">${isKnown ? '✓ ' : ''}${move.name}</span> ${typeChips([move.type])}</span
      >
      <span class="small soft clip">${[moveFigures(move), move.about].filter(Boolean).join(' · ')}</span>
    </button>`;
  }

  override render(): TemplateResult {
    const { species, nickname, level, moves } = this.member;
    const learnable = this.catalog.species.find(({ name }) => name === species)?.moves ?? [];
    return html`<div class="fields">
        ${textField({ label: 'Nickname', placeholder: species, value: nickname, change: (typed) => this.edit({ nickname: typed.replace(/[|@()]/g, '').slice(0, 18) }) })}
        ${numberField({
          label: 'Level',
          min: 1,
          max: 100,
          value: this.typedLevel ?? level,
          error: this.typedLevel === undefined ? '' : 'From 1 to 100.',
          change: (typed) => this.setLevel(typed),
        })}
      </div>
      <div class="chosen" role="group" aria-label="Its moves">
        ${Array.from({ length: MOVE_SLOTS }, (_, slot) => this.renderSlot(moves[slot]))}
      </div>
      <div class="learnable" role="group" aria-label="Moves it can learn">
        ${this.catalog.moves.filter(({ name }) => learnable.includes(name)).map((move) => this.renderMove(move))}
      </div>`;
  }
}
