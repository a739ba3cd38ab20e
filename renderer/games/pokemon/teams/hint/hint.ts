import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { TeamHint } from '../../../../../engine/pokemon/teams/review/model.ts';
import type { TeamTypes } from '../../../../../engine/pokemon/teams/types.ts';
import { adviceFrom, HintCard } from '../../../../ui/match/hint.ts';
import { choicesTable } from '../../../../ui/review/rounds/choices.ts';
import { suggested } from './suggested.ts';

/** Expert's advice for the person who is to choose. */
@customElement('dh-team-hint')
export class Hint extends HintCard<TeamTypes, TeamHint> {
  protected readonly working = 'Expert is thinking';

  private shown?: TeamHint;
  private followed?: TeamHint;

  override updated(): void {
    const { shown } = this;
    if (shown && shown !== this.followed)
      suggested.set(shown.choices.reduce((a, b) => (b.share > a.share ? b : a)).action);
    this.followed = shown;
    super.updated();
  }

  protected renderHint(hint: TeamHint): TemplateResult {
    this.shown = hint;
    return html`${adviceFrom(hint.choices)}
      <p class="small wrap">${hint.reason}</p>
      ${choicesTable('Estimates', hint.choices)}
      <p class="small soft">
        Mix is how often Expert would make each choice.
        ${hint.guessed ? 'It has to guess at what you have not seen.' : ''}
      </p>`;
  }
}
