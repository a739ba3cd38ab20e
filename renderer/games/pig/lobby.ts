import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PigOptions, PigPlayer } from '../../../engine/pig/model.ts';
import '../../ui/die.ts';
import { numberField, onSubmit, segments, textField } from '../../ui/fields.ts';
import { takeFocus } from '../../ui/focus.ts';
import { faceOffLayout } from '../../ui/match/face-off.ts';
import { OptionsForm } from '../../ui/match/options-form.ts';
import { View } from '../../ui/view.ts';
import { PLAYERS } from './players.ts';

const DEFAULTS: PigOptions = {
  players: [
    { name: '', player: 'person' },
    { name: '', player: 'normal' },
  ],
  dice: 1,
  goal: 100,
};
const SHOWN_FACES = [5, 3, 6, 2, 4, 1];
const PLAYER_OPTIONS = Object.entries(PLAYERS).map(([value, { label }]) => ({
  value: value as PigPlayer,
  content: label,
}));
const DICE_OPTIONS = SHOWN_FACES.map((_face, index) => ({ value: index + 1, content: index + 1 }));

/** Where a game of Pig is set up. */
@customElement('dh-pig')
export class PigLobby extends View {
  static override styles = [
    faceOffLayout,
    css`
      .dice {
        --die: min(clamp(44px, 22vh - 60px, 170px), 10vw);
        gap: calc(var(--die) * 0.25);
        padding-block: var(--space-1);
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
      .terms {
        align-items: start;
      }
      .terms > fieldset {
        flex: 2 1 240px;
      }
      .terms > .field {
        flex: 1 1 150px;
      }
      .terms > button {
        flex: 1 1 150px;
        align-self: center;
      }
    `,
  ];

  private readonly form = new OptionsForm(this, 'pig', DEFAULTS);

  private renderSeat(side: number): TemplateResult {
    const { players } = this.form.value;
    const { name, player } = players[side];
    const set = (changes: Partial<PigOptions['players'][0]>): void =>
      this.form.set({ players: players.with(side, { name, player, ...changes }) as PigOptions['players'] });
    const which = side === 0 ? 'First player' : 'Second player';
    return html`<section class="card stack" aria-label=${which}>
      ${textField({
        label: `${which}'s name`,
        value: name,
        placeholder: player === 'person' ? `Player ${side + 1}` : ['Trotter', 'Truffle'][side],
        error: this.form.errors[`players.${side}.name`],
        change: (name) => set({ name }),
      })}
      ${segments({ label: `${which} is`, hideLabel: true, value: player, options: PLAYER_OPTIONS, change: (player) => set({ player }) })}
      <p class="soft small">${PLAYERS[player]?.manner}</p>
    </section>`;
  }

  override render(): TemplateResult {
    const { form } = this;
    const { dice, goal } = form.value;
    return html`<div class="lobby">
      <form class="felt stack" aria-label="New game" novalidate @submit=${onSubmit(() => form.start())}>
        <div class="dice row centre" aria-hidden="true">
          ${SHOWN_FACES.slice(0, dice).map((face) => html`<dh-die .face=${face} tone=${face === 1 ? 'bad' : 'plain'}></dh-die>`)}
        </div>
        <h2 class="rule centre">
          ${dice > 1 ? 'Any 1 ends your turn. All ones wipes your score.' : 'Roll as often as you dare. A 1 ends your turn.'}
        </h2>
        <div class="sides">${this.renderSeat(0)}<span class="versus display">vs</span>${this.renderSeat(1)}</div>
        <div class="terms card row">
          ${segments({ label: 'Dice', value: dice, options: DICE_OPTIONS, change: (dice) => form.set({ dice }) })}
          ${numberField({ label: 'Goal', value: goal, min: 10, max: 200, error: form.errors.goal, change: (goal) => form.set({ goal }) })}
          <button class="primary large" ${takeFocus()}>Play</button>
        </div>
      </form>
    </div>`;
  }
}
