import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { capitalize, plural } from '../../../../engine/core/words.ts';
import type { PotionAction } from '../../../../engine/party/battle/model.ts';
import type { HeroView } from '../../../../engine/party/battle/view.ts';
import '../../../ui/bar.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { selectField } from '../../../ui/fields.ts';
import { View } from '../../../ui/view.ts';
import { heroPortrait } from '../figures.ts';
import { roster } from '../roster/store.ts';
import { neediest } from './targets.ts';

export const potionsHeld = ({ potions }: HeroView): number => Object.values(potions).reduce((a, b) => a + b);

/** Fires `choose` with the action, or with null when dismissed. */
@customElement('dh-potion-dialog')
export class PotionDialog extends View {
  static override styles = [
    css`
      dh-dialog {
        --width: 40rem;
        --figure: 46px;
      }
      li dh-bar {
        margin-right: var(--space-2);
      }
    `,
  ];

  @property({ attribute: false }) heroes: HeroView[] = [];
  /** Those whose potions may be used, the likeliest first. */
  @property({ attribute: false }) users: number[] = [];
  @state() private chosen?: number;

  private renderTarget({ now }: HeroView, target: number, user: number): TemplateResult {
    const { potions, remedies } = this.heroes[user];
    return html`<li class="row tight">
      ${heroPortrait({ character: now, look: roster.value.entries.find(({ battle, character }) => battle && character.name === now.name)?.look })}
      <dh-bar
        class="grow"
        label="${now.name}${now.hp === 0 ? ', passed out' : ''}"
        .value=${now.hp}
        .max=${now.maxHp}
      ></dh-bar>
      ${remedies.map(({ potion, least, most }) => {
        const isUsable = potions[potion] > 0 && now.hp < now.maxHp;
        const label = `${capitalize(potion.split(' ')[0])} +${least}–${most} HP`;
        return html`<button
          aria-label="${label} for ${now.name}"
          ?disabled=${!isUsable}
          ?autofocus=${isUsable && target === neediest(this.heroes)}
          @click=${() => this.emit('choose', { type: 'potion', potion, user, target })}
        >
          ${label}
        </button>`;
      })}
    </li>`;
  }

  override render(): TemplateResult {
    const { heroes, users } = this;
    const user = this.chosen ?? users[0];
    const { now, potions } = heroes[user];
    const stock = Object.entries(potions).map(([potion, count]) => plural(count, potion));
    const options = users.map((value) => ({ value, content: heroes[value].now.name }));
    const cancel = (): void => this.emit('choose', null);
    return html`<dh-dialog heading="Use a potion" @close=${cancel}>
      <div class="stack">
        ${users.length > 1 ? selectField({ label: 'From the pack of', value: user, options, change: (value) => (this.chosen = value) }) : ''}
        <p class="soft wrap">${now.name} has ${stock.join(' and ')}.</p>
        <ul class="stack">
          ${heroes.map((hero, target) => this.renderTarget(hero, target, user))}
        </ul>
      </div>
      <button slot="actions" @click=${cancel}>Cancel</button>
    </dh-dialog>`;
  }
}

export function choosePotion(heroes: HeroView[], users: number[]): Promise<PotionAction | null> {
  return showDialog(
    (close) =>
      html`<dh-potion-dialog
        .heroes=${heroes}
        .users=${users}
        @choose=${({ detail }: CustomEvent<PotionAction | null>) => close(detail)}
      ></dh-potion-dialog>`,
  );
}
