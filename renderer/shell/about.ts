import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { CARDS } from '../games/index.ts';
import { View } from '../ui/view.ts';

@customElement('dh-about')
export class About extends View {
  static override styles = css`
    summary {
      padding-block: 2px;
    }
    pre {
      margin: var(--space-1) 0 var(--space-2);
      padding: var(--space-3);
      border-radius: var(--radius-s);
      background: var(--sunken);
      font: inherit;
      white-space: pre-wrap;
    }
  `;

  private readonly packages = new Task(this, {
    args: () => [],
    task: async () => (await import('./generated/credits.json')).default,
  });

  override render(): TemplateResult {
    return html`<div class="prose">
      <p>
        <b>Dicehall ${version}</b> plays offline and sends nothing anywhere. It is free software, under the MIT licence.
      </p>
      <h3>Credits</h3>
      <ul>
        ${CARDS.flatMap(({ credits = [] }) => credits).map((credit) => html`<li>${credit}</li>`)}
        <li>
          Game icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured. Other
          icons are Lucide's.
        </li>
        <li>The typefaces are Fraunces and Figtree, under the SIL Open Font License.</li>
        <li>
          Electron includes Chromium and Node.js, whose licences are in LICENSES.chromium.html, among the program's
          files.
        </li>
      </ul>
      <h3>Licences</h3>
      <div>
        ${this.packages.value?.map(
          ({ name, version, licence, text }) =>
            html`<details>
              <summary>${name} <span class="soft">${version} · ${licence}</span></summary>
              <pre class="small wrap">${text}</pre>
            </details>`,
        )}
      </div>
    </div>`;
  }
}
