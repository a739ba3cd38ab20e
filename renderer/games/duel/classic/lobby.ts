import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { bothSides, otherSide, type Side } from '../../../../engine/core/sides.ts';
import type { DuelOptions, Fighter } from '../../../../engine/duel/model.ts';
import { backdrop } from '../../../ui/cast/backdrop.ts';
import { onSubmit } from '../../../ui/fields.ts';
import { takeFocus } from '../../../ui/focus.ts';
import { OptionsForm } from '../../../ui/match/options-form.ts';
import { atTheTable, peopleLoaded } from '../../../ui/players/people.ts';
import { playerField } from '../../../ui/players/player-field.ts';
import { View } from '../../../ui/view.ts';
import { classicFigure, rosterFor } from '../figures.ts';
import { fighterCard, fighterNumbers, isLike, lobbyStyles } from '../lobby-parts.ts';
import './odds.ts';

type Fighters = DuelOptions['fighters'];

const CLASSIC: Fighter = { hp: 10, hit: 12, die: 6 };
const defaultName = (side: number): string => `Fighter ${side + 1}`;

/** Where a duel is set up, with its odds following every edit. */
@customElement('dh-duel')
export class DuelLobby extends View {
  static override styles = [
    lobbyStyles,
    css`
      .side {
        --figure: clamp(56px, 46vh - 150px, 320px);
      }
    `,
  ];

  private readonly roster = rosterFor(this);
  private readonly form = new OptionsForm<DuelOptions>(this, 'duel', {
    fighters: [
      { name: '', ...CLASSIC },
      { name: '', ...CLASSIC },
    ],
  });

  override async firstUpdated(): Promise<void> {
    await peopleLoaded;
    const names = atTheTable();
    if (names.length === 0) return;
    const { fighters } = this.form.value;
    this.form.set({ fighters: bothSides((side) => ({ ...fighters[side], name: names.at(side) ?? '' })) });
  }

  private renderFighter(side: Side): TemplateResult {
    const { value, errors } = this.form;
    const fighter = value.fighters[side];
    const nameOf = (side: Side): string => value.fighters[side].name.trim() || defaultName(side);
    const change = (changes: Partial<Fighters[0]>): void =>
      this.form.set({ fighters: value.fighters.with(side, { ...fighter, ...changes }) as Fighters });
    const name = playerField({
      label: `${side === 0 ? 'First' : 'Second'} fighter's name`,
      value: fighter.name,
      placeholder: defaultName(side),
      others: [nameOf(otherSide(side))],
      error: errors[`fighters.${side}.name`],
      change: (name) => change({ name }),
    });
    const numbers = fighterNumbers({ side, fighter, mostHp: 500, errors, change });
    return fighterCard(side, classicFigure(nameOf(side), this.roster.value), html`${name}${numbers}`);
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
    const isClassic = fighters.every((fighter) => isLike(fighter, CLASSIC));
    const reset = (): void => form.set({ fighters: fighters.map(({ name }) => ({ name, ...CLASSIC })) as Fighters });
    return html`<div class="lobby">
      <form class="felt staged stack" aria-label="New duel" novalidate @submit=${onSubmit(() => form.start())}>
        ${backdrop('arena')}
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
