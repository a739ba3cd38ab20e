import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import pigIcon from '~icons/game-icons/pig';
import trainIcon from '~icons/lucide/graduation-cap';
import addIcon from '~icons/lucide/user-plus';
import removeIcon from '~icons/lucide/x';
import { nameClash } from '../../../engine/core/seats.ts';
import type { PigOptions, PigPlayer } from '../../../engine/pig/model.ts';
import { query } from '../../ui/bridge.ts';
import '../../ui/die.ts';
import { numberField, onSubmit, segments, textField } from '../../ui/fields.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { faceOffLayout } from '../../ui/match/face-off.ts';
import { OptionsForm } from '../../ui/match/options-form.ts';
import { clashOf, playerField } from '../../ui/players/player-field.ts';
import { go } from '../../ui/route.ts';
import { settings } from '../../ui/settings.ts';
import { View } from '../../ui/view.ts';
import { coachModeField } from './coach-setting.ts';
import { mannerOf, PLAYER_LABELS, SEAT_COLOURS } from './players.ts';

const DEFAULTS: PigOptions = {
  players: [
    { name: '', player: 'person' },
    { name: '', player: 'normal' },
  ],
  dice: 1,
  goal: 100,
};
const SHOWN_FACES = [5, 3, 6, 2, 4, 1];
const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];
const PLAYER_OPTIONS = Object.entries(PLAYER_LABELS).map(([value, content]) => ({
  value: value as PigPlayer,
  content,
}));
const DICE_OPTIONS = SHOWN_FACES.map((_face, index) => ({ value: index + 1, content: index + 1 }));

/** Where a game of Pig is set up. */
@customElement('dh-pig')
export class PigLobby extends View {
  static override styles = [
    faceOffLayout,
    css`
      .felt {
        gap: clamp(8px, 3vh - 10px, 30px);
      }
      .banner {
        gap: clamp(8px, 3vh - 10px, 32px) clamp(16px, 4vh, 48px);
        padding-block: max(0px, 30px - var(--seats) * 5px);
      }
      :is(.seat, .terms) .error {
        width: 0;
        min-width: 100%;
        white-space: nowrap;
      }
      .dice {
        --die: min(clamp(34px, 30vh - 30px - var(--seats) * 22px, 170px), 50vw / var(--dice));
        gap: calc(var(--die) * 0.25);
      }
      dh-die:nth-child(odd) {
        rotate: -8deg;
      }
      dh-die:nth-child(even) {
        rotate: 6deg;
      }
      .rule {
        font-size: clamp(1.1rem, 3.2vh, 2rem);
      }
      .seats,
      .terms {
        padding: clamp(8px, 1.6vh, 16px) var(--space-4);
      }
      .seats {
        gap: clamp(5px, 1vh, 12px);
      }
      .seat {
        --label-height: 0px;
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto minmax(0, 0.9fr) auto;
        align-items: start;
        gap: var(--space-3);
      }
      .seat .field > label {
        position: absolute;
        opacity: 0;
        pointer-events: none;
      }
      .seat > :is(.piece, button) {
        margin-top: 3px;
      }
      .seat > .soft {
        display: grid;
        align-items: center;
        min-height: 36px;
        line-height: 1.2;
      }
      .piece {
        display: grid;
        place-items: center;
        width: 32px;
        height: 32px;
        border-radius: 50%;
        background: var(--colour);
        color: var(--on-gold);
        font-size: 1.1rem;
      }
      .terms {
        position: sticky;
        bottom: var(--space-1);
        z-index: 2;
        align-items: start;
        gap: var(--space-2) var(--space-3);
      }
      .terms > fieldset {
        flex: 2 1 auto;
      }
      .terms > .field {
        flex: 1 1 76px;
      }
      .terms > button {
        flex: 1 1 110px;
        align-self: center;
      }
      @media (max-width: 760px) {
        .seat {
          grid-template-columns: minmax(0, 1fr) auto auto;
          gap: var(--space-2);
        }
        .seat > .soft,
        .piece {
          display: none;
        }
        .segments > .option {
          padding-inline: 6px;
        }
        .terms > :is(button, .field) {
          flex-basis: 64px;
          padding-inline: 0;
        }
      }
    `,
  ];

  private readonly form = new OptionsForm(this, 'pig', DEFAULTS);
  private readonly defaultNames = new Task(this, {
    args: () => this.form.value.players.map(({ player }) => player),
    task: (players) => query('pig', 'defaultNames', [...players]),
  });

  constructor() {
    super();
    settings.watch(this);
  }

  private get names(): string[] {
    return this.form.value.players.map(({ name }, seat) => name.trim() || (this.defaultNames.value?.[seat] ?? ''));
  }

  private async addPlayer(): Promise<void> {
    this.form.set({ players: [...this.form.value.players, { name: '', player: 'person' }] });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.seat:last-of-type input')?.focus();
  }

  private renderSeat(seat: number): TemplateResult {
    const { players, dice } = this.form.value;
    const { name, player } = players[seat];
    const set = (changes: Partial<PigOptions['players'][0]>): void =>
      this.form.set({ players: this.form.value.players.with(seat, { name, player, ...changes }) });
    const which = `${ORDINALS[seat]} player`;
    const field = {
      label: `${which}'s name`,
      value: name,
      placeholder: this.defaultNames.value?.[seat] ?? '',
      others: this.names.toSpliced(seat, 1),
      error: this.form.errors[`players.${seat}.name`],
      change: (name: string) => set({ name }),
    };
    const remove = (): void => this.form.set({ players: players.toSpliced(seat, 1) });
    return html`<section class="seat" aria-label=${which}>
      <span class="piece" .style=${vars({ colour: SEAT_COLOURS[seat] })}>${icon(pigIcon)}</span>
      ${player === 'person' ? playerField(field) : textField({ ...field, error: field.error ?? clashOf(field) })}
      ${segments({ label: `${which} is`, hideLabel: true, value: player, options: PLAYER_OPTIONS, change: (player) => set({ player }) })}
      <p class="soft small">${mannerOf(player, dice, players.length === 2)}</p>
      ${players.length > 2 ? iconButton(removeIcon, `Remove the ${which.toLowerCase()}`, remove) : ''}
    </section>`;
  }

  override render(): TemplateResult {
    const { form } = this;
    const { players, dice, goal } = form.value;
    return html`<div class="lobby" .style=${vars({ seats: players.length, dice })}>
      <form
        class="felt stack"
        aria-label="New game"
        novalidate
        @submit=${onSubmit(() => nameClash(this.names) ?? form.start())}
      >
        <div class="banner row centre">
          <div class="dice row tight" aria-hidden="true">
            ${SHOWN_FACES.slice(0, dice).map((face) => html`<dh-die .face=${face} tone=${face === 1 ? 'bad' : 'plain'}></dh-die>`)}
          </div>
          <h2 class="rule">
            ${dice > 1 ? 'Any 1 ends your turn. Rolling all 1s wipes your score.' : 'Roll as often as you dare. A 1 ends your turn.'}
          </h2>
        </div>
        <div class="seats card stack">
          ${players.map((_player, seat) => this.renderSeat(seat))}
          <div class="row spread">
            <button
              type="button"
              class="small"
              ?disabled=${players.length === ORDINALS.length}
              @click=${this.addPlayer}
            >
              ${icon(addIcon)} Add a player
            </button>
            <button type="button" class="small" @click=${() => go('pig', 'train')}>${icon(trainIcon)} Train</button>
          </div>
        </div>
        <div class="terms card row">
          ${segments({ label: 'Dice', value: dice, options: DICE_OPTIONS, change: (dice) => form.set({ dice }) })}
          ${numberField({ label: 'Goal', value: goal, min: 10, max: 200, error: form.errors.goal, change: (goal) => form.set({ goal }) })}
          ${coachModeField()}
          <button class="primary large" ${takeFocus()}>Play</button>
        </div>
      </form>
    </div>`;
  }
}
