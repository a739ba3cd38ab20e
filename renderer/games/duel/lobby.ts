import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { otherSide } from '../../../engine/core/sides.ts';
import type { DuelOptions, Fighter } from '../../../engine/duel/model.ts';
import { numberField, onSubmit } from '../../ui/fields.ts';
import { takeFocus } from '../../ui/focus.ts';
import { faceOffLayout } from '../../ui/match/face-off.ts';
import { OptionsForm } from '../../ui/match/options-form.ts';
import { playerField } from '../../ui/players/player-field.ts';
import { View } from '../../ui/view.ts';
import { figure, figureStyles } from './figure.ts';
import './odds.ts';

type Fighters = DuelOptions['fighters'];

const CLASSIC: Fighter = { hp: 10, hit: 12, die: 6 };
const NUMBERS: { key: keyof Fighter; label: string; min: number; max: number }[] = [
  { key: 'hp', label: 'Hit points', min: 1, max: 500 },
  { key: 'hit', label: 'Hits on', min: 1, max: 20 },
  { key: 'die', label: 'Damage die', min: 2, max: 100 },
];
const defaultName = (side: number): string => `Fighter ${side + 1}`;

/** Where a duel is set up, with its odds following every edit. */
@customElement('dh-duel')
export class DuelLobby extends View {
  static override styles = [
    faceOffLayout,
    figureStyles,
    css`
      .side {
        --figure: clamp(56px, 42vh - 120px, 300px);
      }
      .side > .figure {
        align-self: center;
      }
      .side > .card {
        flex: 1;
      }
      .numbers {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: var(--space-2);
      }
      .odds {
        flex: 1 1 340px;
        min-width: 0;
      }
      @media (max-width: 760px) {
        .terms {
          position: sticky;
          bottom: var(--space-1);
          gap: var(--space-1);
          padding-block: var(--space-2);
        }
        .sides {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
        .side > .card {
          padding: var(--space-2);
        }
        .versus,
        .side > .figure {
          display: none;
        }
      }
    `,
  ];

  private readonly form = new OptionsForm<DuelOptions>(this, 'duel', {
    fighters: [
      { name: '', ...CLASSIC },
      { name: '', ...CLASSIC },
    ],
  });

  private renderFighter(side: number): TemplateResult {
    const { value, errors } = this.form;
    const fighter = value.fighters[side];
    const set = (changes: Partial<Fighters[0]>): void =>
      this.form.set({ fighters: value.fighters.with(side, { ...fighter, ...changes }) as Fighters });
    const which = side === 0 ? 'First fighter' : 'Second fighter';
    return html`<section class="side stack" aria-label=${which}>
      ${figure(side)}
      <div class="card stack">
        ${playerField({
          label: `${which}'s name`,
          value: fighter.name,
          placeholder: defaultName(side),
          others: [value.fighters[otherSide(side)].name.trim() || defaultName(otherSide(side))],
          error: errors[`fighters.${side}.name`],
          change: (name) => set({ name }),
        })}
        <div class="numbers">
          ${NUMBERS.map(({ key, ...field }) =>
            numberField({
              ...field,
              id: `${key}-${side}`,
              value: fighter[key],
              error: errors[`fighters.${side}.${key}`],
              change: (number) => set({ [key]: number }),
            }),
          )}
        </div>
      </div>
    </section>`;
  }

  private renderOdds(): unknown {
    const { valid, errors } = this.form;
    if (Object.keys(errors).length > 0) return html`<p class="soft">Mend the marked fields to see the odds.</p>`;
    const fighters = valid?.fighters.map((fighter, side) => ({
      ...fighter,
      name: fighter.name.trim() || defaultName(side),
    }));
    return fighters && html`<dh-duel-odds .fighters=${fighters}></dh-duel-odds>`;
  }

  override render(): TemplateResult {
    const { form } = this;
    const { fighters } = form.value;
    const isClassic = fighters.every((fighter) => NUMBERS.every(({ key }) => fighter[key] === CLASSIC[key]));
    const reset = (): void => form.set({ fighters: fighters.map(({ name }) => ({ name, ...CLASSIC })) as Fighters });
    return html`<div class="lobby">
      <form class="felt stack" aria-label="New duel" novalidate @submit=${onSubmit(() => form.start())}>
        <div class="sides">${this.renderFighter(0)}<span class="versus display">vs</span>${this.renderFighter(1)}</div>
        <div class="terms card row centre">
          <div class="odds">${this.renderOdds()}</div>
          <div class="row tight">
            <button type="button" aria-disabled=${isClassic} @click=${reset}>Classic fighters</button>
            <button class="primary large" ${takeFocus()}>Fight!</button>
          </div>
        </div>
      </form>
    </div>`;
  }
}
