import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { checkbox, segments, namedOptions } from '../ui/fields.ts';
import { setPreferences, settings } from '../ui/settings.ts';
import { playSound } from '../ui/sound.ts';
import { View } from '../ui/view.ts';
import { backUp, restore } from './data-commands.ts';

@customElement('dh-settings-form')
export class SettingsForm extends View {
  private readonly settings = settings.watch(this);

  override render(): TemplateResult {
    const { theme, animation, sound } = this.settings.value;
    return html`<div class="stack">
      ${segments({ label: 'Theme', value: theme, options: namedOptions(['system', 'light', 'dark']), change: (theme) => setPreferences({ theme }) })}
      ${segments({
        label: 'Animation speed',
        value: animation,
        options: namedOptions(['slow', 'normal', 'fast', 'off']),
        change: (animation) => setPreferences({ animation }),
      })}
      <p class="small soft">When your system asks for reduced motion, events keep this pace but nothing moves.</p>
      ${checkbox({ label: 'Sound effects', value: sound, change: (sound) => setPreferences({ sound }).then(() => playSound('roll')) })}
      <h3>Your data</h3>
      <p class="small soft">Everything is saved as you play. A backup is one file that holds all of it.</p>
      <div class="row">
        <button @click=${backUp}>Back up everything…</button>
        <button @click=${restore}>Restore…</button>
        <button class="quiet" @click=${() => this.emit('about')}>About Dicehall</button>
      </div>
    </div>`;
  }
}
