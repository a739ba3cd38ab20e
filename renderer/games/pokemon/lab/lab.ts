import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { segments } from '../../../ui/fields.ts';
import { go } from '../../../ui/route.ts';
import { View } from '../../../ui/view.ts';
import './analysis.ts';
import './endgame.ts';
import './team-test.ts';

const PARTS = [
  { value: '', content: 'Position' },
  { value: 'test', content: 'Team test' },
  { value: 'endgame', content: 'Daily endgame' },
];

/** The Lab's three parts, behind one door. Each puts the switch between them in its side column. */
@customElement('dh-lab')
export class Lab extends View {
  static override styles = css`
    :host {
      height: 100%;
    }
    .segments > .option {
      flex: auto;
      padding-inline: var(--space-2);
    }
  `;

  @property() shown = '';

  override render(): TemplateResult {
    const { value } = PARTS.find((part) => part.value === this.shown) ?? PARTS[0];
    const change = (part: string): void => go('pokemon', 'lab', ...(part ? [part] : []));
    const tabs = segments({ label: 'Part of the Lab', hideLabel: true, value, options: PARTS, change });
    if (value === 'test') return html`<dh-team-test>${tabs}</dh-team-test>`;
    if (value === 'endgame') return html`<dh-daily-endgame>${tabs}</dh-daily-endgame>`;
    return html`<dh-lab-analysis>${tabs}</dh-lab-analysis>`;
  }
}
