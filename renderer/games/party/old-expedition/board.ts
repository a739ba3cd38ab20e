import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { ExpeditionEvent } from '../../../../engine/party/old-expedition/model.ts';
import type { ExpeditionTypes } from '../../../../engine/party/old-expedition/types.ts';
import { FieldBoard } from '../battle/field-board.ts';
import './camp.ts';
import './journal.ts';
import { trail, trailStyles } from './trail.ts';

export const isBattleEvent = (event: ExpeditionEvent): event is BattleEvent =>
  event.type !== 'reward' && event.type !== 'encounter';

@customElement('dh-expedition-board')
export class ExpeditionBoard extends FieldBoard<ExpeditionTypes> {
  static override styles = [
    FieldBoard.styles,
    trailStyles,
    css`
      .round,
      .heading {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: var(--space-3);
      }
    `,
  ];

  protected battleEvent(event: ExpeditionEvent | null): BattleEvent | null {
    return event && isBattleEvent(event) ? event : null;
  }

  protected override updated(changed: PropertyValues<this>): void {
    super.updated(changed);
    const { view, controls } = this.stage;
    if (!view.camp) return;
    this.aim = 0;
    // Handing over lasts for one encounter.
    if (controls?.autoplay) controls.toggleAutoplay();
  }

  protected override renderHeading(): TemplateResult {
    const { places, journal, round } = this.stage.view;
    const stop = journal.length - 1;
    return html`<h2 class="clip">${places[stop]}${round > 0 ? `, round ${round}` : ''}</h2>
      ${trail(places, stop)}`;
  }

  protected override renderScene(): TemplateResult {
    const { view, outcome, controls } = this.stage;
    const { places, journal, camp, heroes } = view;
    const won = journal.length - (camp || outcome?.placings[0] === 1 ? 0 : 1);
    const heading = (text: string): TemplateResult =>
      html`<div class="heading">
        <h2>${text}</h2>
        ${trail(places, won)}
      </div>`;
    if (outcome) {
      return html`${heading(`${won} of ${places.length} encounters won`)}
        <dh-gains .heroes=${heroes}></dh-gains>
        <dh-journal .view=${view} .won=${won}></dh-journal>`;
    }
    if (!camp) return super.renderScene();
    return html`${heading('Camp: choose a reward')}
      <dh-camp .camp=${camp} .place=${places[won]} .heroes=${heroes} .controls=${controls}></dh-camp>
      <div class="scene"><dh-battle-stage .scene=${{ ...this.scene, foes: [] }}></dh-battle-stage></div>`;
  }

  protected override renderControls(): unknown {
    return this.stage.view.camp ? '' : super.renderControls();
  }
}
