import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import earlierIcon from '~icons/lucide/chevron-left';
import laterIcon from '~icons/lucide/chevron-right';
import leaveIcon from '~icons/lucide/x';
import { heroFigure } from '../../../../cast/heroes.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import '../../../ui/bar.ts';
import '../../../ui/cast/figure.ts';
import { iconButton } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import { roster, selectedId } from '../roster/store.ts';

/** The party in fighting order. */
@customElement('dh-line-up')
export class LineUp extends View {
  static override styles = [
    css`
      :host {
        container-type: inline-size;
      }
      ol {
        display: grid;
        grid-auto-columns: minmax(0, 190px);
        grid-auto-flow: column;
        justify-content: center;
        gap: 6px;
        --figure: var(--member, clamp(34px, 22vh - 96px, 120px));
      }
      @container (width < 480px) {
        ol {
          grid-auto-flow: row;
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
    `,
  ];

  @property({ attribute: false }) members: RosterEntry[] = [];

  private renderMember({ id, character, look }: RosterEntry, index: number): TemplateResult {
    const { name, hp, maxHp } = character;
    const place = (place: number | null) => () => roster.change('roster.place', { id, place });
    return html`<li class="card">
      <button class="member quiet" title=${name} @click=${() => selectedId.set(id)}>
        <dh-figure .figure=${heroFigure({ ...character, look })} mood=${hp === 0 ? 'fallen' : 'calm'}></dh-figure>
        <span class="clip">${name}</span>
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
    if (members.length === 0) {
      const advice =
        roster.value.entries.length > 0
          ? 'Tick characters in the roster.'
          : 'Make a character, or take a ready-made party.';
      return html`<p class="soft centre">Nobody is in the party. ${advice}</p>`;
    }
    return html`<ol aria-label="Party order">
      ${repeat(
        members,
        ({ id }) => id,
        (member, index) => this.renderMember(member, index),
      )}
    </ol>`;
  }
}
