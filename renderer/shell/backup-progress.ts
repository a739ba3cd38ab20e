import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Notices } from '../../preload/contract.ts';
import '../ui/bar.ts';
import '../ui/dialog.ts';
import { View } from '../ui/view.ts';

/** It cannot be dismissed, so that nothing is played while the saves are copied. */
@customElement('dh-backup-progress')
export class BackupProgress extends View {
  @property({ attribute: false }) progress!: NonNullable<Notices['backup']>;

  override render(): TemplateResult {
    const { doing, percent } = this.progress;
    return html`<dh-dialog heading="Your data" locked>
      <dh-bar kind="progress" label=${doing} .value=${percent} .max=${100}></dh-bar>
    </dh-dialog>`;
  }
}
