import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import earlierIcon from '~icons/lucide/chevron-left';
import laterIcon from '~icons/lucide/chevron-right';
import leaveIcon from '~icons/lucide/x';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import '../../../ui/bar.ts';
import { iconButton } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { portrait, portraitStyles } from '../portrait.ts';
import { roster, selectedId } from '../roster/store.ts';

/** The party in fighting order, with its free places. */
@customElement('dh-line-up')
export class LineUp extends View {
  static override styles = [
    portraitStyles,
    css`
      :host {
        container-type: inline-size;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(6, minmax(0, 1fr));
        gap: 6px;
        --portrait: clamp(30px, 11vh - 34px, 84px);
      }
      @container (width < 480px) {
        ol {
          grid-template-columns: repeat(3, minmax(0, 1fr));
        }
      }
      li.card {
        padding: 4px 6px 0;
        border-radius: 12px;
      }
      .member {
        flex-direction: column;
        gap: 0;
        width: 100%;
        padding: 2px 0;
      }
      .member .clip {
        max-width: 100%;
      }
      li .row {
        gap: 0;
      }
      .free {
        display: grid;
        place-items: center;
        min-height: 100px;
        border: 2px dashed rgb(255 255 255 / 0.22);
        border-radius: 12px;
        font-size: var(--text-l);
      }
    `,
  ];

  @property({ attribute: false }) members: RosterEntry[] = [];
  @property({ type: Number }) size = 0;

  private renderMember({ id, character }: RosterEntry, index: number): TemplateResult {
    const { name, hp, maxHp } = character;
    const place = (place: number | null) => () => roster.change('roster.place', { id, place });
    return html`<li class="card">
      <button class="member quiet" title=${name} @click=${() => selectedId.set(id)}>
        ${portrait(character.class, hp === 0)} <span class="clip">${name}</span>
      </button>
      <dh-bar .value=${hp} .max=${maxHp}></dh-bar>
      <div class="row tight centre">
        ${iconButton(earlierIcon, `Move ${name} earlier`, place(index - 1), index === 0)}
        ${iconButton(leaveIcon, `Take ${name} out of the party`, place(null))}
        ${iconButton(laterIcon, `Move ${name} later`, place(index + 1), index === this.members.length - 1)}
      </div>
    </li>`;
  }

  override render(): TemplateResult {
    const { members } = this;
    const free = Array.from({ length: this.size - members.length }, (_, index) => members.length + index + 1);
    return html`<ol aria-label="Party order">
      ${repeat(
        members,
        ({ id }) => id,
        (member, index) => this.renderMember(member, index),
      )}
      ${free.map((place) => html`<li class="free display soft" aria-hidden="true">${place}</li>`)}
    </ol>`;
  }
}
