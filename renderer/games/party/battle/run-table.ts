import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import screenIcon from '~icons/game-icons/rule-book';
import healthIcon from '~icons/lucide/heart-pulse';
import undoIcon from '~icons/lucide/undo-2';
import closeIcon from '~icons/lucide/x';
import { askForWholeNumber } from '../../../../engine/core/words.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { numberField, onSubmit, selectField } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import type { Controls } from '../../../ui/match/table.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { View } from '../../../ui/view.ts';
import { nextTurn, type Choice } from './deeds.ts';
import { chooseHealth } from './health-dialog.ts';

/** The game master's hand in a battle: real dice, health, and taking either back. It is put away until asked for, and shows its slot meanwhile. */
@customElement('dh-run-table')
export class RunTable extends View {
  static override styles = css`
    .card {
      padding: var(--space-1) var(--space-3) var(--space-2);
    }
    .dice {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr)) auto;
      align-items: end;
      gap: var(--space-1);
    }
    .dice .field {
      gap: 0;
    }
    .dice input {
      padding-inline: 6px 0;
    }
    /* A message is too wide for its field, so the card shows it below them. */
    .dice .error {
      display: none;
    }
    select {
      overflow: hidden;
    }
    ::slotted(*) {
      margin-bottom: var(--space-1);
    }
    .opener {
      width: 100%;
    }
    button.small {
      gap: var(--space-1);
    }
  `;

  @property({ attribute: false }) view!: BattleView;
  @property({ attribute: false }) controls!: Controls<PartyTypes>;
  /** Undefined until the player chooses: it is then open in a battle that has been run by hand. */
  @state() private wanted?: boolean;
  /** Kept from turn to turn while it is still possible, since a side often keeps to one target. */
  @state() private chosen = '';
  @state() private faces: number[] = [];
  @state() private faulty: number | null = null;
  private hasJustRolled = false;

  constructor() {
    super();
    useShortcuts(this, () => [{ keys: ['T'], label: 'Run the table', run: () => this.show(!this.isOpen) }]);
  }

  /** When the turn passes to the other side the board takes focus, and the next roll's Enter would be an order. */
  override updated(changed: PropertyValues<this>): void {
    if (!this.hasJustRolled || !changed.has('view') || !this.controls.canAct) return;
    this.hasJustRolled = false;
    setTimeout(() => this.focusDie(0));
  }

  private get isOpen(): boolean {
    return this.wanted ?? this.view.byHand !== null;
  }

  private async show(isOpen: boolean): Promise<void> {
    this.wanted = isOpen;
    if (isOpen && this.controls.autoplay) this.controls.toggleAutoplay();
    await this.updateComplete;
    this.focusDie(0);
  }

  private focusDie(index: number): void {
    this.renderRoot.querySelector<HTMLElement>(`#die-${index}`)?.focus();
  }

  /** After a miss there is no damage to roll. */
  private diceRolled({ sides, miss }: Choice): number[] {
    return miss !== null && this.faces[0] <= miss ? sides.slice(0, 1) : sides;
  }

  private enter(choice: Choice): void {
    const sides = this.diceRolled(choice);
    const faces = sides.map((_sides, index) => this.faces[index] ?? NaN);
    const faulty = faces.findIndex((face, index) => !(Number.isInteger(face) && face >= 1 && face <= sides[index]));
    this.focusDie(Math.max(0, faulty));
    // Enter after the first die only goes on to the second.
    this.faulty = faulty < 0 || (faulty > 0 && this.faces[faulty] === undefined) ? null : faulty;
    if (faulty >= 0 || !this.controls.canAct) return;
    this.controls.act({ type: 'roll', deed: choice.deed, faces });
    [this.faces, this.hasJustRolled] = [[], true];
  }

  private async setHealth(): Promise<void> {
    const action = await chooseHealth(this.view);
    if (action) this.controls.act(action);
  }

  private renderRoll(name: string, choices: Choice[]): TemplateResult {
    const choice = choices.find(({ label }) => label === this.chosen) ?? choices[0];
    const options = choices.map(({ label }) => ({ value: label, content: label }));
    const { faulty } = this;
    const error = faulty === null ? '' : askForWholeNumber(1, choice.sides[faulty] ?? 1);
    const die = (sides: number, index: number): TemplateResult =>
      numberField({
        id: `die-${index}`,
        label: index === 0 && choice.miss !== null ? 'd100 to hit' : `d${sides}`,
        value: this.faces[index] ?? NaN,
        min: 1,
        max: sides,
        error: index === faulty ? error : '',
        disabled: index >= this.diceRolled(choice).length,
        change: (face) => ([this.faces, this.faulty] = [Object.assign([...this.faces], { [index]: face }), null]),
      });
    return html`<form class="stack tight" novalidate @submit=${onSubmit(() => this.enter(choice))}>
      ${selectField({ id: 'deed', label: `Next: ${name}`, value: choice.label, options, change: (label) => (this.chosen = label) })}
      <div class="dice">
        ${choice.sides.map(die)} ${choice.sides.length < 2 ? html`<span></span>` : ''}
        <button aria-label="Enter the roll" aria-disabled=${!this.controls.canAct}>Enter</button>
      </div>
      <p class="error" role="alert" .textContent=${error}></p>
    </form>`;
  }

  override render(): TemplateResult {
    if (!this.isOpen) {
      return html`<slot></slot
        ><button class="opener quiet small soft" @click=${() => this.show(true)}>
          ${icon(screenIcon)} Run the table…
        </button>`;
    }
    const { view, controls } = this;
    const next = nextTurn(view);
    return html`<section class="card stack tight" aria-labelledby="heading">
      <div class="row tight spread">
        <h2 id="heading" class="eyebrow">Run the table</h2>
        ${iconButton(closeIcon, 'Put these tools away', () => this.show(false))}
      </div>
      ${next?.choices.length ? this.renderRoll(next.name, next.choices) : ''}
      <div class="row tight">
        <button
          class="small grow"
          aria-disabled=${!controls.canAct}
          @click=${() => controls.canAct && this.setHealth()}
        >
          ${icon(healthIcon)} Set health…
        </button>
        <button
          class="small"
          data-repeats
          aria-disabled=${!view.byHand?.canUndo}
          @click=${() => view.byHand?.canUndo && controls.act({ type: 'undo' })}
        >
          ${icon(undoIcon)} Undo
        </button>
      </div>
      <p class="soft small">
        ${view.byHand ? 'Run by hand: not in the statistics.' : 'A change takes it out of the statistics.'}
      </p>
    </section>`;
  }
}
