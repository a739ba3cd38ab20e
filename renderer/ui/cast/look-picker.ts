import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Figure } from '../../../cast/figure.ts';
import { personFigure } from '../../../cast/heroes.ts';
import { LOOK_CHOICES, type Look } from '../../../cast/look.ts';
import { vars } from '../format.ts';
import { View } from '../view.ts';
import { portraitOf } from './figure.ts';

const LABELS: Record<keyof Look, string> = {
  face: 'Face',
  hair: 'Hair',
  skin: 'Skin',
  hairColour: 'Hair colour',
  clothes: 'Clothes',
};

/** Changes a look, with the figure beside the choices. It emits `look` with each change. */
@customElement('dh-look-picker')
export class LookPicker extends View {
  static override styles = css`
    .picker {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: var(--space-3);
      --figure: 150px;
    }
    .choices {
      flex: 0 1 min-content;
      min-width: min(100%, 400px);
    }
    fieldset {
      display: flex;
      flex-wrap: wrap;
      gap: 5px;
      margin: 0;
      padding: 0;
      border: 0;
    }
    legend {
      padding: 0 0 2px;
    }
    label {
      --figure: 38px;
      position: relative;
      min-width: 28px;
      min-height: 28px;
      border: 1px solid var(--edge);
      border-radius: 50%;
      background: var(--swatch, var(--sunken));
      cursor: pointer;
      forced-color-adjust: none;
    }
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      margin: 0;
      opacity: 0;
      cursor: pointer;
    }
    label:has(:checked) {
      outline: 3px solid var(--ink);
    }
    label:has(:focus-visible) {
      outline-offset: 2px;
    }
  `;

  @property({ attribute: false }) look!: Look;
  @property({ attribute: false }) draw: (look: Look) => Figure = personFigure;

  private renderChoice(choice: keyof Look, look: Look): TemplateResult {
    return html`<fieldset>
      <legend class="small soft">${LABELS[choice]}</legend>
      ${LOOK_CHOICES[choice].map((option, place) => {
        const next = { ...look, [choice]: place };
        const pick = (): void => this.emit('look', (this.look = next));
        return html`<label title=${option.name} .style=${'colour' in option ? vars({ swatch: option.colour }) : ''}>
          <input
            type="radio"
            name=${choice}
            aria-label=${option.name}
            .checked=${look[choice] === place}
            @change=${pick}
          />
          ${'parts' in option ? portraitOf(personFigure(next), 'calm', 'bust') : ''}
        </label>`;
      })}
    </fieldset>`;
  }

  override render(): TemplateResult {
    const { look } = this;
    return html`<div class="picker">
      <dh-figure .figure=${this.draw(look)}></dh-figure>
      <div class="choices stack tight">
        ${(Object.keys(LABELS) as (keyof Look)[]).map((choice) => this.renderChoice(choice, look))}
      </div>
    </div>`;
  }
}
