import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PigPlayer } from '../../../engine/pig/model.ts';
import '../../ui/die.ts';
import { vars } from '../../ui/format.ts';
import { View } from '../../ui/view.ts';
import { farmStyles, skyline } from './art/farm.ts';
import './art/pig.ts';

const SHOWN_FACES = [5, 3, 6, 2, 4, 1];

/** The lobby's picture: the pigs that will race, and their dice. It fills the box that it is given. */
@customElement('dh-pig-paddock')
export class Paddock extends View {
  static override styles = [
    farmStyles,
    css`
      :host {
        container-type: size;
      }
      .farm {
        --horizon: 70%;
        --zoom: 120%;
        --figure: min(74cqh, 64cqw / var(--seats));
        --die: min(34cqh, 24cqw / var(--dice));
        align-items: end;
        gap: 1cqw;
        height: 100%;
        padding: 0 2cqw 4cqh;
      }
      dh-die {
        margin-bottom: 3cqh;
        rotate: -8deg;
      }
      dh-die:nth-of-type(even) {
        rotate: 6deg;
      }
      dh-die:first-of-type {
        margin-left: 2cqw;
      }
      @container (height < 56px) {
        .farm.row {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) seats: { name: string; player: PigPlayer }[] = [];
  @property({ type: Number }) dice = 1;

  override render(): TemplateResult {
    const { seats, dice } = this;
    return html`<div class="farm row tight centre" aria-hidden="true" .style=${vars({ seats: seats.length, dice })}>
      ${skyline()}
      ${seats.map(({ name, player }) => html`<dh-pig-figure .name=${name} .player=${player}></dh-pig-figure>`)}
      ${SHOWN_FACES.slice(0, dice).map((face) => html`<dh-die .face=${face} tone=${face === 1 ? 'bad' : 'plain'}></dh-die>`)}
    </div>`;
  }
}
