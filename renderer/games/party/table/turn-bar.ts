import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import diceIcon from '~icons/lucide/dices';
import nextIcon from '~icons/lucide/chevrons-right';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { onSubmit, selectField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { activeShortcuts, useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { groupAt } from '../battle/foes.ts';
import { choicesOf, type Choice } from './choices.ts';
import { fighterAt, nameAt, selection, type AtTable } from './pieces.ts';
import { readAmount, readD100 } from './typed.ts';

type Roll = 'toHit' | 'amount';

const BLANK = { toHit: '', amount: '' };
const FAULTS = {
  toHit: 'Enter the d100 as a number from 1 to 100; 00 is 100.',
  amount: 'Enter a whole number above 0.',
};

/** The turn at hand: what is done, and the real dice for it. */
@customElement('dh-turn-bar')
export class TurnBar extends View {
  static override styles = css`
    :host {
      container-type: inline-size;
    }
    @container (width < 700px) {
      .icon {
        display: none;
      }
      form button {
        padding-inline: 7px;
      }
      form input {
        padding-inline: 5px 0;
      }
      form .roll {
        width: 4.5em;
      }
    }
    form.card {
      position: relative;
      align-items: end;
      gap: var(--space-1) 6px;
      padding: var(--space-1) var(--space-2) var(--space-2);
    }
    .deed {
      flex: 1 1 130px;
      min-width: 0;
    }
    .field {
      gap: 0;
    }
    .field > label {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .deed label {
      color: var(--ink);
    }
    select {
      overflow: hidden;
    }
    input {
      width: 100%;
    }
    .roll {
      width: 5.6em;
    }
    /* Above the bar, so that the board does not move. */
    form > .error {
      position: absolute;
      right: 0;
      bottom: calc(100% + 2px);
      z-index: 5;
      padding: 2px var(--space-2);
      border: 1px solid var(--bad);
      border-radius: 10px;
      background: var(--paper);
    }
    button {
      gap: var(--space-1);
      padding-inline: 10px;
    }
  `;

  @property({ attribute: false }) view!: AtTable;
  @property({ attribute: false }) controls!: Controls<PartyTypes>;
  @property({ type: Number }) acting = 0;
  /** Kept from turn to turn while it is still possible, since a side often keeps to one target. */
  @state() private chosen = '';
  @state() private typed = BLANK;
  @state() private faulty: Roll | null = null;

  constructor() {
    super();
    selection.watch(this);
    useShortcuts(this, () => [
      { keys: ['R'], label: 'Have Dicehall roll what you have not typed', run: () => this.play(true) },
      { keys: ['N'], label: 'End this turn', run: () => this.endTurn() },
    ]);
  }

  override firstUpdated(): void {
    this.focusRoll('toHit');
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('acting')) this.faulty = null;
  }

  /** The latest card to be selected is the target. */
  private get choice(): Choice {
    const choices = choicesOf(this.view, this.acting);
    const picked = choices.filter(({ target }) => target === selection.value.at(-1));
    const likely = picked.length > 0 ? picked : choices;
    return likely.find((one) => JSON.stringify(one.deed) === this.chosen) ?? likely[0];
  }

  private isMiss({ miss }: Choice): boolean {
    return miss !== null && (readD100(this.typed.toHit) ?? Infinity) <= miss;
  }

  private rollsFor(choice: Choice): Roll[] {
    return choice.miss === null ? ['amount'] : this.isMiss(choice) ? ['toHit'] : ['toHit', 'amount'];
  }

  focusRoll(roll: Roll = 'toHit'): void {
    (this.renderRoot.querySelector<HTMLElement>(`#${roll}`) ?? this.renderRoot.querySelector('input'))?.focus();
  }

  private play(rollsTheRest: boolean): void {
    const { choice, typed } = this;
    const rolls = this.rollsFor(choice);
    const values = { toHit: readD100(typed.toHit), amount: readAmount(typed.amount) };
    const isBlank = (roll: Roll): boolean => typed[roll].trim() === '';
    const lacking = rolls.find((roll) => values[roll] === null && !(rollsTheRest && isBlank(roll)));
    // Enter after the first die only goes on to the second.
    this.faulty = lacking && (!isBlank(lacking) || lacking === rolls[0]) ? lacking : null;
    if (lacking) return this.focusRoll(lacking);
    this.controls.act({ type: 'play', deed: choice.deed, ...values });
    if (!this.controls.canAct) return;
    this.chosen = JSON.stringify(choice.deed);
    this.clear();
  }

  private endTurn(): void {
    this.controls.act({ type: 'end-turn' });
    this.clear();
  }

  private clear(): void {
    this.typed = BLANK;
    selection.set([]);
    void this.updateComplete.then(() => this.focusRoll());
  }

  /** These fields take only digits, so every other key keeps its meaning at the table. */
  private passOn(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = activeShortcuts().find(
      ({ keys }) => event.key.length === 1 && keys.includes(event.key.toUpperCase()),
    );
    if (shortcut) {
      event.preventDefault();
      shortcut.run(event.key);
    } else if (/^\d$/.test(event.key) && !this.controls.canAct) {
      // A press that is not kept finishes the last blow, so that the next roll is typed for the right turn.
      this.controls.advance();
    }
  }

  private renderRoll(roll: Roll, label: string, hint: string, disabled = false): TemplateResult {
    const change = ({ target }: Event): void => {
      this.typed = { ...this.typed, [roll]: (target as HTMLInputElement).value };
      this.faulty = null;
    };
    return html`<div class="field roll">
      <label for=${roll} title=${label}>${label}</label>
      <input
        id=${roll}
        inputmode="numeric"
        autocomplete="off"
        placeholder=${hint}
        aria-invalid=${this.faulty === roll}
        aria-describedby="fault"
        ?disabled=${disabled}
        .value=${live(this.typed[roll])}
        @keydown=${this.passOn}
        @input=${change}
      />
    </div>`;
  }

  private get heading(): string {
    const { view, acting } = this;
    const { side, place } = fighterAt(view, acting);
    const attacks = side === 'foe' ? groupAt(view, place).monster.attacks : undefined;
    return `${nameAt(view, acting)}’s turn${attacks ? `, attack ${view.table.strikes + 1} of ${attacks}` : ''}`;
  }

  override render(): TemplateResult {
    const { choice, typed, faulty } = this;
    const options = choicesOf(this.view, this.acting).map(({ deed, label }) => ({
      value: JSON.stringify(deed),
      content: label,
    }));
    const choose = (deed: string): void => {
      this.chosen = deed;
      selection.set([]);
    };
    const blank = this.rollsFor(choice).filter((roll) => typed[roll].trim() === '');
    const offer = blank.length === 1 ? `Roll the ${blank[0] === 'toHit' ? 'd100' : choice.dice}` : 'Roll for me';
    return html`<form class="card row" aria-label="The turn" novalidate @submit=${onSubmit(() => this.play(false))}>
      <div class="deed">
        ${selectField({ id: 'deed', label: this.heading, value: JSON.stringify(choice.deed), options, change: choose })}
      </div>
      ${choice.miss === null ? '' : this.renderRoll('toHit', 'd100 to hit', choice.miss < 100 ? `${choice.miss + 1}+ hits` : 'never hits')}
      ${this.renderRoll('amount', choice.miss === null ? 'Healing' : 'Damage', this.isMiss(choice) ? 'a miss' : choice.dice, this.isMiss(choice))}
      <button class="primary" aria-label="Enter the roll">Enter</button>
      <button
        type="button"
        title="Dicehall rolls what you have not typed (R)"
        aria-disabled=${blank.length === 0}
        @click=${() => blank.length > 0 && this.play(true)}
      >
        ${icon(diceIcon)} ${offer}
      </button>
      <button type="button" title="Or skip it (N)" @click=${this.endTurn}>End turn ${icon(nextIcon)}</button>
      <p id="fault" class="error" role="alert" .textContent=${faulty ? FAULTS[faulty] : ''}></p>
    </form>`;
  }
}
