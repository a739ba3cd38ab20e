import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Character } from '../../../../engine/party/character.ts';
import { query } from '../../../ui/bridge.ts';
import { View } from '../../../ui/view.ts';
import { EXPEDITION } from '../id.ts';

/** What a character would do on an expedition, for whoever is making one. */
@customElement('dh-expedition-preview')
export class ClassPreview extends View {
  @property({ attribute: false }) character?: Character;
  private readonly mustering = new Task(this, {
    args: () => [this.character],
    task: ([character]) => (character ? query(EXPEDITION, 'muster', [character]) : undefined),
  });

  override render(): unknown {
    const abilities = this.mustering.value?.heroes[0].skills.slice(1) ?? [];
    return html`<p class="small" ?hidden=${abilities.length === 0}>
      On an expedition: ${abilities.map(({ name, takes, text }) => html`<b>${name}</b> takes ${takes}. ${text} `)}
    </p>`;
  }
}
