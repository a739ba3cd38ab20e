import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { onSubmit, textField } from '../../ui/fields.ts';
import { takeFocus } from '../../ui/focus.ts';
import { View } from '../../ui/view.ts';
import './art/room.ts';
import { adopt, coatTiles, suggestedName } from './naming.ts';

/** The screen while there is no pet. */
@customElement('dh-pet-welcome')
export class Welcome extends View {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr) clamp(280px, 28%, 440px);
      gap: var(--space-3);
    }
    .felt {
      display: grid;
      padding: clamp(10px, 1.5vh, 18px);
    }
    form {
      justify-content: center;
    }
    .primary {
      position: sticky;
      bottom: var(--space-1);
      z-index: 2;
    }
    h2 {
      font-size: var(--text-xl);
    }
    .tiles {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: var(--space-2);
      --size: clamp(40px, 9vh, 100px);
    }
    @media (max-height: 460px) {
      p.soft {
        display: none;
      }
      h2 {
        font-size: var(--text-l);
      }
      .tiles {
        --size: 24px;
      }
      .tile {
        gap: 0;
        padding: 2px;
      }
    }
  `;

  @state() private name = '';
  @state() private coat = 0;
  @state() private error = '';

  override render(): TemplateResult {
    const { name, coat, error } = this;
    return html`<div class="felt">
        <dh-pet-room
          label="A round little creature, with a sprout on its head and still in its eggshell, waves at you."
          .coat=${coat}
        >
        </dh-pet-room>
      </div>
      <form class="card stack" @submit=${onSubmit(async () => (this.error = await adopt(name, coat)))}>
        <h2>Someone needs a home</h2>
        <p class="soft">Feed it, play with it, and watch it make up its mind.</p>
        ${textField({
          label: 'Name',
          value: name,
          placeholder: suggestedName(coat),
          error,
          change: (typed) => ([this.name, this.error] = [typed, '']),
        })}
        ${coatTiles(coat, (chosen) => (this.coat = chosen))}
        <button class="primary large" ${takeFocus()}>Adopt</button>
      </form>`;
  }
}
