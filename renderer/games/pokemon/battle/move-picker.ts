import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import skipIcon from '~icons/lucide/skip-forward';
import type { PokemonTypes } from '../../../../engine/pokemon/types.ts';
import type { BattleView, MovePreview } from '../../../../engine/pokemon/view.ts';
import { onSubmit } from '../../../ui/fields.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { icon } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { moveButton, moveStyles } from '../scene/move-button.ts';
import { previewWords } from './words.ts';

const KEYS = ['1', '2', '3', '4'];
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** The four moves, chosen by click, by key or by name. */
@customElement('dh-move-picker')
export class MovePicker extends View {
  static override styles = [
    moveStyles,
    css`
      form {
        min-height: 36px;
        margin-bottom: var(--space-2);
      }
      .prompt {
        font-size: 1.15em;
      }
      .mistake {
        font-weight: 650;
        line-height: 1.2;
      }
      input {
        width: 9.5em;
      }
      /* In a small window the moves come first, so that all four are in view. */
      @media (max-width: 760px) {
        :host {
          display: flex;
          flex-direction: column-reverse;
        }
        form {
          margin-block: var(--space-2) 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: BattleView;
  @property({ attribute: false }) controls!: Controls<PokemonTypes>;
  @state() private typed = '';
  @state() private mistake = '';
  @query('input') private field?: HTMLInputElement;

  constructor() {
    super();
    useShortcuts(this, () =>
      this.view.state.players.includes('person')
        ? [
            { keys: KEYS, label: 'Use a move', run: (key) => this.use(this.shown.moves[KEYS.indexOf(key)]) },
            { keys: ['*'], run: (key) => this.startTyping(key) },
          ]
        : [{ keys: ['S'], label: 'Skip to the end', run: this.controls.skip }],
    );
  }

  /** A lone person's moves stay in view while the computer plays. */
  private get shown(): BattleView['fighters'][number] {
    const { players, mover } = this.view.state;
    const side = players[mover] === 'person' || !players.includes('person') ? mover : players.indexOf('person');
    return this.view.fighters[side];
  }

  private use({ name }: MovePreview): void {
    if (this.controls.canAct) [this.typed, this.mistake] = ['', ''];
    this.controls.act({ move: name });
  }

  private startTyping(letter: string): void {
    this.typed = letter;
    this.field?.focus();
  }

  /** The start of a name is enough, if only one move has it. */
  private useTyped(): void {
    const { name, moves } = this.shown;
    const typed = lettersOf(this.typed);
    const exact = moves.find((move) => lettersOf(move.name) === typed) ?? moves[KEYS.indexOf(typed)];
    const begun = moves.filter((move) => lettersOf(move.name).startsWith(typed));
    if (exact || begun.length === 1) return this.use(exact ?? begun[0]);
    if (typed === '') this.mistake = 'Type the name of a move.';
    else if (begun.length > 1) this.mistake = `${begun.map((move) => move.name).join(' or ')}?`;
    else this.mistake = `${name} doesn't know that move.`;
    this.field?.select();
  }

  private renderEntry(): TemplateResult {
    const { canAct, skip } = this.controls;
    if (!this.view.state.players.includes('person'))
      return html`<button type="button" class="primary gold" ${takeFocus()} @click=${skip}>
        ${icon(skipIcon)} Skip to the end
      </button>`;
    const type = (event: Event): unknown =>
      ([this.typed, this.mistake] = [(event.target as HTMLInputElement).value, '']);
    return html`<input
        type="text"
        aria-label="Move name"
        placeholder="Type a move"
        autocomplete="off"
        maxlength="40"
        aria-invalid=${this.mistake !== ''}
        aria-describedby="mistake"
        .value=${live(this.typed)}
        @input=${type}
      />
      <button aria-disabled=${!canAct}>Select Move</button>`;
  }

  override render(): TemplateResult {
    const { canAct, thinking } = this.controls;
    const { fighters, state } = this.view;
    const { name } = fighters[state.mover];
    const person = state.players.every((player) => player === 'person') && state.people?.[state.mover];
    const question = person ? `${person}, what will ${name} do?` : `What will ${name} do?`;
    const prompt = canAct ? question : thinking ? `${name} is choosing…` : `${name}'s move`;
    const button = (move: MovePreview, index: number): TemplateResult => {
      const [detail, corner] = previewWords(move);
      const focus = index === 0 && state.players.includes('person');
      return moveButton({
        ...move,
        key: KEYS[index],
        detail,
        corner,
        focus,
        unavailable: !canAct,
        choose: () => this.use(move),
      });
    };
    return html`<form class="row tight" @submit=${onSubmit(() => this.useTyped())}>
        <div class="grow">
          <p class="prompt display clip" ?hidden=${this.mistake !== ''}>${prompt}</p>
          <p id="mistake" class="mistake" role="alert">${this.mistake}</p>
        </div>
        ${this.renderEntry()}
      </form>
      <div class="moves" role="group" aria-label="Moves">${this.shown.moves.map(button)}</div>`;
  }
}
