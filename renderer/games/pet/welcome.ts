import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { onSubmit, textField } from '../../ui/fields.ts';
import { takeFocus } from '../../ui/focus.ts';
import { View } from '../../ui/view.ts';
import './art/room.ts';
import { adopt, coatTiles, kindStyles, kindTiles, suggestedName, USUAL_PACE } from './naming.ts';

/** The screen while there is no pet. */
@customElement('dh-pet-welcome')
export class Welcome extends View {
  static override styles = [
    kindStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr) clamp(300px, 32%, 460px);
        gap: var(--space-3);
      }
      .felt {
        display: grid;
        padding: clamp(10px, 1.5vh, 18px);
      }
      form {
        justify-content: center;
        padding-block: var(--space-3);
        gap: clamp(6px, 1.4vh, 12px);
      }
      .primary {
        position: sticky;
        bottom: var(--space-1);
        z-index: 2;
      }
      h2 {
        font-size: clamp(var(--text-l), 3.4vh, var(--text-xl));
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: var(--space-2);
        --size: clamp(30px, 17vh - 64px, 100px);
      }
      .tile {
        padding-block: var(--space-1);
      }
      /* The form takes the room's width, so that both kinds are in view above the button. */
      @media (max-height: 460px) {
        :host {
          grid-template-columns: minmax(0, 1fr) min(74%, 460px);
        }
        form {
          padding-block: var(--space-2);
          gap: var(--space-1);
        }
        h2 {
          font-size: var(--text-l);
        }
        .tiles {
          grid-template-columns: repeat(6, minmax(0, 1fr));
          gap: var(--space-1);
          --size: 24px;
        }
        .primary.large {
          min-height: 36px;
        }
        .tile {
          gap: 0;
          padding: 2px;
        }
      }
    `,
  ];

  @state() private pace = USUAL_PACE;
  @state() private name = '';
  @state() private coat = 0;
  @state() private error = '';

  override render(): TemplateResult {
    const { name, coat, pace, error } = this;
    return html`<div class="felt">
        <dh-pet-room
          label="A round little creature, with a sprout on its head and still in its eggshell, waves at you."
          .coat=${coat}
        >
        </dh-pet-room>
      </div>
      <form class="card stack" @submit=${onSubmit(async () => (this.error = await adopt(name, coat, pace)))}>
        <h2>Someone needs a home</h2>
        ${textField({
          label: 'Name',
          value: name,
          placeholder: suggestedName(coat),
          error,
          change: (typed) => {
            this.name = typed;
            this.error = '';
          },
        })}
        ${coatTiles(coat, (chosen) => (this.coat = chosen))} ${kindTiles(pace, (chosen) => (this.pace = chosen))}
        <button class="primary large" ${takeFocus()}>Adopt</button>
      </form>`;
  }
}
