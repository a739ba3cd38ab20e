import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SIDES } from '../../../../engine/core/sides.ts';
import type { TacticsHint, TacticsTypes } from '../../../../engine/duel/tactics/types.ts';
import { adviceFrom, HintCard } from '../../../ui/match/hint.ts';
import { choicesTable } from '../../../ui/review/rounds/choices.ts';

/** The best mix of each person who has yet to choose. */
@customElement('dh-tactics-hint')
export class Hint extends HintCard<TacticsTypes, TacticsHint> {
  protected readonly working = 'Solving the duel';

  protected renderHint(hint: TacticsHint): TemplateResult {
    const { seats, view } = this.stage;
    const choosing = SIDES.filter((side) => seats[side].player === 'person' && !view.hasChosen[side]);
    return html`${choosing.length === 1 ? adviceFrom(hint[choosing[0]]) : ''}
      ${choosing.map((side) => choicesTable(seats[side].name, hint[side]))}
      <p class="small soft">Mix says how often to use each stance here, so that nobody can guess yours.</p>`;
  }
}
