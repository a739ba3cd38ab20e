import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { personFigure } from '../../../../cast/heroes.ts';
import '../../../ui/bar.ts';
import { portraitOf } from '../../../ui/cast/figure.ts';
import { signed, vars } from '../../../ui/format.ts';
import { playerColour, playerLook } from '../../../ui/players/people.ts';
import { View } from '../../../ui/view.ts';
import type { Looks } from './looks.ts';
import { typeChips, typeStyles } from './types.ts';

/** One Pokémon in the field, whatever the rules. */
export interface Fighter {
  /** In the Pokédex. */
  number: number;
  name: string;
  types: readonly string[];
  /** At 0 it is shown as fainted. */
  hp: number;
  maxHp: number;
  /** Its health is known only in percent. */
  inPercent?: boolean;
  looks?: Looks;
  /** By the label to show, as in `{ Attack: 2 }`. Those at 0 are left out. */
  stages: Record<string, number>;
  /** A few words over the health bar, such as who plays it. */
  caption: string;
  /** The person who plays it, whose figure and colour its plate wears. */
  person?: string;
  /** Marks whose move it is, as in `To move`. */
  turn?: string;
}

/** A fighter's name, types, draining health and stat stages. What is slotted goes before the stages. */
@customElement('dh-plate')
export class Plate extends View {
  static override styles = [
    typeStyles,
    css`
      .card {
        --text-s: 0.86em;
        --type-size: 0.76em;
        position: relative;
        padding: 0.5em 0.8em 0.65em;
        transition: box-shadow var(--beat);
      }
      .card.to-move {
        box-shadow: 0 0 0 3px var(--gold);
      }
      .card.owned {
        border-inline-start: 0.45em solid var(--colour);
      }
      dh-figure {
        --figure: 1.9em;
        flex: none;
        border-radius: 50%;
        background: color-mix(in srgb, var(--colour) 35%, white);
      }
      .name {
        font-size: 1.2em;
        line-height: 1.3;
      }
      /* The name is never cut short for the sake of its types. */
      .heading {
        row-gap: 0;
      }
      .heading .name {
        flex-basis: auto;
      }
      dh-bar {
        --height: 0.65em;
      }
      .turn {
        position: absolute;
        top: -1.15em;
        left: 0.9em;
        font-size: 0.76em;
      }
      .figures {
        font-size: var(--text-s);
        line-height: 1.35;
      }
      .marks {
        gap: 0 3px;
      }
      .stage,
      ::slotted(*) {
        margin-top: 0.4em !important;
      }
      .stage {
        padding-block: 0;
        background: var(--sunken);
        font-size: 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) fighter!: Fighter;

  override render(): TemplateResult {
    const { name, types, hp, maxHp, stages, caption, turn, inPercent, person } = this.fighter;
    const label = hp > 0 ? caption : 'Fainted';
    const stage = ([label, value]: [string, number]): TemplateResult =>
      html`<span class="chip stage">${label} <b class=${value > 0 ? 'good' : 'bad'}>${signed(value)}</b></span>`;
    return html`<div role="group" aria-label=${name}>
      <div
        class="card ${turn ? 'to-move' : ''} ${person ? 'owned' : ''}"
        .style=${vars({ colour: person ? playerColour(person) : 'initial' })}
      >
        ${turn ? html`<span class="turn chip gold">${turn}</span>` : ''}
        <div class="heading row">
          ${person ? portraitOf(personFigure(playerLook(person)), 'calm', 'bust') : ''}<b class="name display clip grow"
            >${name}</b
          >${typeChips(types)}
        </div>
        ${inPercent ? html`<div class="figures row tight spread"><span class="soft clip">${label}</span><b class="number">${hp}%</b></div>` : ''}
        <dh-bar label=${label} ?bare=${inPercent} .value=${hp} .max=${maxHp}></dh-bar>
        <div class="marks row">
          <slot></slot>
          ${Object.entries(stages)
            .filter(([, value]) => value !== 0)
            .map(stage)}
        </div>
      </div>
    </div>`;
  }
}
