import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { takeFocus } from '../../ui/focus.ts';
import { portrait } from './drawings.ts';
import './map.ts';
import { stepStyles } from './pieces.ts';
import { RunPage } from './run-page.ts';

/** The walk to the next battle, on a map that fills the felt. It fires `close`. */
@customElement('dh-league-travel')
export class Travel extends RunPage {
  static override styles = [
    stepStyles,
    css`
      :host {
        gap: var(--space-2);
      }
      .table {
        display: grid;
        flex: 1;
        place-items: center;
        min-height: 220px;
        container-type: size;
      }
      dh-league-map {
        width: min(100cqw, 125cqh);
      }
      .main-actions {
        --portrait: clamp(44px, 9vh, 90px);
        gap: var(--space-3);
        padding: var(--space-2);
      }
      .main-actions h2 {
        font-size: clamp(1.05rem, 3.2vh, 1.8rem);
      }
    `,
  ];

  override render(): TemplateResult {
    const { player, view } = this.run;
    const { road, stop, next, country } = view;
    return html`<div class="table">
        <dh-league-map walks .road=${road} .player=${player} .won=${stop} .at=${stop}></dh-league-map>
      </div>
      <div class="main-actions card row tight">
        ${portrait(next.portrait)}
        <div class="grow" id="ahead">
          <h2>Next: ${next.place}</h2>
          <p class="small">
            ${next.opponent} is waiting${next.badge ? ` with the ${next.badge} Badge` : ''}. The way leads through
            ${country}.
          </p>
        </div>
        <button class="primary gold large" aria-describedby="ahead" ${takeFocus()} @click=${() => this.emit('close')}>
          Look around
        </button>
      </div>`;
  }
}
