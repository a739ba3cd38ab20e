import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { checkbox, segments, type Option } from '../ui/fields.ts';
import { capitalized } from '../ui/format.ts';
import { setPreferences, settings } from '../ui/settings.ts';
import { playSound } from '../ui/sound.ts';
import { View } from '../ui/view.ts';
import { COMMANDS } from './commands.ts';

const named = <T extends string>(...values: T[]): Option<T>[] =>
  values.map((value) => ({ value, content: capitalized(value) }));

@customElement('dh-settings-form')
export class SettingsForm extends View {
  private readonly settings = settings.watch(this);

  override render(): TemplateResult {
    const { theme, animation, sound } = this.settings.value;
    return html`<div class="stack">
      ${segments({ label: 'Theme', value: theme, options: named('system', 'light', 'dark'), change: (theme) => setPreferences({ theme }) })}
      ${segments({
        label: 'Animation speed',
        value: animation,
        options: named('slow', 'normal', 'fast', 'off'),
        change: (animation) => setPreferences({ animation }),
      })}
      <p class="small soft">When your system asks for reduced motion, events keep this pace but nothing moves.</p>
      ${checkbox({ label: 'Sound effects', value: sound, change: (sound) => setPreferences({ sound }).then(() => playSound('roll')) })}
      <h3>Your data</h3>
      <p class="small soft">Everything is saved as you play. A backup is one file that holds all of it.</p>
      <div class="row">
        <button @click=${COMMANDS['back-up']}>Back up everything…</button>
        <button @click=${COMMANDS.restore}>Restore…</button>
        <button class="quiet" @click=${COMMANDS.about}>About Dicehall</button>
      </div>
    </div>`;
  }
}
