import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { HAS_ART } from '../games/pokemon/generated/has-art.ts';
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
      <p><b>Dicehall ${version}</b> plays offline and sends nothing anywhere.</p>
      <h3>Credits</h3>
      <ul>
        <li>
          Pokémon, their names and their pictures belong to Nintendo, Creatures and Game Freak. Dicehall is an
          unofficial fan project, not affiliated with or endorsed by them.
          ${HAS_ART ? 'The pictures come from PokéSprite.' : 'This build has none of their pictures.'}
        </li>
        <li>Pokémon data and the rules of team battles come from Pokémon Showdown, through the pkmn packages.</li>
        <li>The classic battle's rules and movesets follow Christopher Cao's Pokemon Battle Simulator.</li>
        <li>Party's rules and sheet format follow RPG Creator.</li>
        <li>
          Game icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured. Other
          icons are Lucide's.
        </li>
        <li>The typefaces are Fraunces and Figtree, under the SIL Open Font License.</li>
        <li>
          Electron includes Chromium and Node.js, whose licences are in LICENSES.chromium.html beside the program.
        </li>
      </ul>
      <h3>Licences</h3>
      <div>
        ${this.packages.value?.map(
          ({ name, version, licence, text }) =>
            html`<details>
              <summary>${name} <span class="soft">${version} · ${licence}</span></summary>
              <pre class="small wrap">${text || `Licensed under ${licence}.`}</pre>
            </details>`,
        )}
      </div>
    </div>`;
  }
}
