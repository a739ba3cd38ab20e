import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { View } from '../ui/view.ts';

@customElement('dh-about')
export class About extends View {
  override render(): TemplateResult {
    return html`<div class="prose">
      <p><b>Dicehall ${version}.</b> It plays offline and sends nothing anywhere.</p>
      <p>Game icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.</p>
    </div>`;
  }
}
