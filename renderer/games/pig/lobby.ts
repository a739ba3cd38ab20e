import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import headStartIcon from '~icons/lucide/footprints';
import trainIcon from '~icons/lucide/graduation-cap';
import addIcon from '~icons/lucide/user-plus';
import removeIcon from '~icons/lucide/x';
import { nameClash } from '../../../engine/core/seats.ts';
import { plural } from '../../../engine/core/words.ts';
import type { PigOptions, PigPlayer } from '../../../engine/pig/model.ts';
import { query } from '../../ui/bridge.ts';
import { numberField, onSubmit, segments } from '../../ui/fields.ts';
import { takeFocus } from '../../ui/focus.ts';
import { vars } from '../../ui/format.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { faceOffLayout } from '../../ui/match/face-off.ts';
import { OptionsForm } from '../../ui/match/options-form.ts';
import { atTheTable, peopleLoaded } from '../../ui/players/people.ts';
import { playerField } from '../../ui/players/player-field.ts';
import { go } from '../../ui/route.ts';
import { settings } from '../../ui/settings.ts';
import { View } from '../../ui/view.ts';
import './art/pig.ts';
import { coachModeField } from './coach-setting.ts';
import './head-starts.ts';
import type { HeadStart } from './head-starts.ts';
import './paddock.ts';
import { mannerOf, PLAYER_LABELS } from './players.ts';
import { asPlayed, MOST_SEATS, seatsFor } from './seating.ts';

const DEFAULTS: PigOptions = {
  players: [
    { name: '', player: 'person', headStart: 0 },
    { name: '', player: 'normal', headStart: 0 },
  ],
  dice: 1,
  goal: 100,
};
const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];
const PLAYER_OPTIONS = Object.entries(PLAYER_LABELS).map(([value, content]) => ({
  value: value as PigPlayer,
  content,
}));
const DICE_OPTIONS = [1, 2, 3, 4, 5, 6].map((value) => ({ value, content: value }));

/** Where a game of Pig is set up. */
@customElement('dh-pig')
export class PigLobby extends View {
  static override styles = [
    faceOffLayout,
    css`
      .felt {
        gap: clamp(6px, 1.4vh, 20px);
      }
      dh-pig-paddock {
        flex: 1 1 0;
        max-height: 36vh;
      }
      :is(.seat, .terms) .error {
        width: 0;
        min-width: 100%;
        white-space: nowrap;
      }
      .rule {
        font-size: clamp(1.1rem, 3.2vh, 2rem);
        text-align: center;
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
        align-items: center;
        gap: var(--space-3);
      }
      .seat .field > label {
        position: absolute;
        opacity: 0;
        pointer-events: none;
      }
      .seat > :is(.soft, .character) {
        display: grid;
        align-items: center;
        min-height: 36px;
        line-height: 1.2;
      }
      dh-pig-figure {
        --figure: clamp(42px, 12vh - var(--seats) * 10px, 58px);
        margin-block: -4px;
      }
      .character {
        padding-inline: 10px;
        font-size: var(--text-l);
      }
      .head-starts {
        margin-right: auto;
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
        dh-pig-figure {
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

  @state() private isGivingHeadStarts = false;
  private readonly form = new OptionsForm(this, 'pig', DEFAULTS, (options) => ({
    ...options,
    players: asPlayed(options.players),
  }));
  private readonly defaultNames = new Task(this, {
    args: () => this.form.value.players.map(({ player }) => player),
    task: (players) => query('pig', 'defaultNames', [...players]),
  });

  constructor() {
    super();
    settings.watch(this);
    void peopleLoaded.then(() => this.form.set({ players: seatsFor(atTheTable(), this.form.value.players) }));
  }

  private get names(): string[] {
    return asPlayed(this.form.value.players).map(
      ({ name }, seat) => name.trim() || (this.defaultNames.value?.[seat] ?? ''),
    );
  }

  private get namedSeats(): PigOptions['players'] {
    const { names } = this;
    return this.form.value.players.map((seat, index) => ({ ...seat, name: names[index] }));
  }

  private async addPlayer(): Promise<void> {
    this.form.set({ players: [...this.form.value.players, { name: '', player: 'person', headStart: 0 }] });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.seat:last-of-type input')?.focus();
  }

  private setSeat(seat: number, changes: Partial<PigOptions['players'][0]>): void {
    const { players } = this.form.value;
    this.form.set({ players: players.with(seat, { ...players[seat], ...changes }) });
  }

  /** Suggestions go by name and goal, so those must be in order first. */
  private openHeadStarts(): void {
    this.isGivingHeadStarts = Object.keys(this.form.errors).every((path) => path.endsWith('.headStart'));
  }

  private renderHeadStarts(): TemplateResult {
    const { form } = this;
    return html`<dh-pig-head-starts
      .options=${{ ...form.value, players: this.namedSeats }}
      .errors=${form.errors}
      @give=${({ detail }: CustomEvent<HeadStart>) => this.setSeat(detail.seat, { headStart: detail.points })}
      @close=${() => (this.isGivingHeadStarts = false)}
    ></dh-pig-head-starts>`;
  }

  private renderNote(seat: number): TemplateResult {
    const { players, dice, goal } = this.form.value;
    const { player, headStart } = players[seat];
    if (player !== 'person') return html`<p class="soft small">${mannerOf(player, dice, players.length === 2)}</p>`;
    if (this.form.errors[`players.${seat}.headStart`])
      return html`<p class="bad small" role="alert">The head start must be a whole number from 0 to ${goal - 1}.</p>`;
    return html`<p class="soft small">
      ${headStart ? `Starts with ${plural(headStart, 'point')}.` : 'Plays at this keyboard.'}
    </p>`;
  }

  private renderSeat(seat: number): TemplateResult {
    const { players } = this.form.value;
    const { name, player } = players[seat];
    const { names } = this;
    const which = `${ORDINALS[seat]} player`;
    const field = {
      label: `${which}'s name`,
      value: name,
      placeholder: this.defaultNames.value?.[seat] ?? '',
      others: names.toSpliced(seat, 1),
      error: this.form.errors[`players.${seat}.name`],
      // A head start belongs to a person, not to a seat.
      change: (name: string) => this.setSeat(seat, { name, headStart: 0 }),
    };
    const remove = (): void => this.form.set({ players: players.toSpliced(seat, 1) });
    return html`<section class="seat" aria-label=${which}>
      <dh-pig-figure .name=${names[seat]} .player=${player}></dh-pig-figure>
      ${player === 'person' ? playerField(field) : html`<p class="character display clip">${names[seat]}</p>`}
      ${segments({ label: `${which} is`, hideLabel: true, value: player, options: PLAYER_OPTIONS, change: (player) => this.setSeat(seat, { player }) })}
      ${this.renderNote(seat)}
      ${players.length > 2 ? iconButton(removeIcon, `Remove the ${which.toLowerCase()}`, remove) : ''}
    </section>`;
  }

  override render(): TemplateResult {
    const { form } = this;
    const { players, dice, goal } = form.value;
    const hasPerson = players.some(({ player }) => player === 'person');
    return html`<div class="lobby" .style=${vars({ seats: players.length })}>
      <form
        class="felt stack"
        aria-label="New game"
        novalidate
        @submit=${onSubmit(() => nameClash(this.names) ?? form.start())}
      >
        <dh-pig-paddock .seats=${this.namedSeats} .dice=${dice}></dh-pig-paddock>
        <h2 class="rule">
          ${dice > 1 ? 'Any 1 ends your turn. Rolling all 1s wipes your score.' : 'Roll as often as you dare. A 1 ends your turn.'}
        </h2>
        <div class="seats card stack">
          ${players.map((_player, seat) => this.renderSeat(seat))}
          <div class="row spread">
            <button type="button" class="small" ?disabled=${players.length === MOST_SEATS} @click=${this.addPlayer}>
              ${icon(addIcon)} Add a player
            </button>
            <button type="button" class="small head-starts" ?disabled=${!hasPerson} @click=${this.openHeadStarts}>
              ${icon(headStartIcon)} Head starts…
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
      ${this.isGivingHeadStarts ? this.renderHeadStarts() : ''}
    </div>`;
  }
}
