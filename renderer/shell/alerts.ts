import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import alertIcon from '~icons/lucide/shield-alert';
import type { Alert } from '../../preload/calls/app.ts';
import { attempt, listen } from '../ui/bridge.ts';
import { icon } from '../ui/icon.ts';
import { whileConnected } from '../ui/store.ts';
import { View } from '../ui/view.ts';

/** What main has to say about the player's data. */
@customElement('dh-alerts')
export class Alerts extends View {
  static override styles = css`
    :host {
      max-height: 40vh;
      overflow-y: auto;
    }
    .card {
      margin: 0 var(--space-4) var(--space-2);
      padding: var(--space-2) var(--space-3);
      border-color: var(--warn);
    }
    .icon {
      color: var(--warn);
      font-size: 1.2rem;
    }
  `;

  @state() private alerts: Alert[] = [];

  constructor() {
    super();
    whileConnected(this, () => listen('alerts', (alerts) => (this.alerts = alerts)));
    void this.show(attempt('app.alerts', null));
  }

  private async show(answer: Promise<Alert[] | undefined>): Promise<void> {
    this.alerts = (await answer) ?? this.alerts;
  }

  override render(): TemplateResult[] {
    return this.alerts.map(
      ({ id, message }) =>
        html`<div class="card row tight" role="alert">
          ${icon(alertIcon)}
          <p class="grow">${message}</p>
          <button class="small" @click=${() => this.show(attempt('app.dismiss', { id }))}>Understood</button>
        </div>`,
    );
  }
}
