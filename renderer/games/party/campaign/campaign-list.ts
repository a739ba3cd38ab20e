import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import bookIcon from '~icons/game-icons/open-book';
import plusIcon from '~icons/lucide/plus';
import deleteIcon from '~icons/lucide/trash-2';
import { plural } from '../../../../engine/core/words.ts';
import type { CampaignView } from '../../../../preload/games/campaigns.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { askForName } from '../../../ui/name-dialog.ts';
import { go } from '../../../ui/route.ts';
import { emptyState } from '../../../ui/states.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { heroPortrait } from '../figures.ts';
import { rowStyles } from '../library/rows.ts';
import { entriesOf, roster } from '../roster/store.ts';
import { campaigns, loadCampaigns, newEvening } from './store.ts';

@customElement('dh-campaign-list')
export class CampaignList extends View {
  static override styles = rowStyles;

  constructor() {
    super();
    campaigns.watch(this);
    roster.watch(this);
    void loadCampaigns();
  }

  private async create(): Promise<void> {
    const all = await askForName({
      heading: 'New campaign',
      value: '',
      effect: () => ({ action: 'Start campaign', note: 'It starts with the present party.' }),
      save: (name) =>
        campaigns.call('campaigns.save', { id: null, name, members: roster.value.party, evenings: [newEvening(1)] }),
    });
    if (all) go('party', 'campaign', all[all.length - 1].id);
  }

  private async delete({ id, name }: CampaignView): Promise<void> {
    const undo = (): unknown => campaigns.change('campaigns.undelete', { id });
    if (await campaigns.change('campaigns.delete', { id })) toast(`${name} was deleted.`, { undo });
  }

  private renderCampaign(campaign: CampaignView): TemplateResult {
    const { id, name, members, evenings } = campaign;
    return html`<li class="row tight">
      <button class="entry quiet grow" @click=${() => go('party', 'campaign', id)}>
        ${entriesOf(members).slice(0, 1).map(heroPortrait)}
        <span class="grow">
          <span class="clip">${name}</span> <span class="clip small soft">${plural(evenings.length, 'evening')}</span>
        </span>
      </button>
      ${iconButton(deleteIcon, `Delete ${name}`, () => this.delete(campaign))}
    </li>`;
  }

  override render(): TemplateResult {
    return html`${
        campaigns.value.length === 0
          ? emptyState(
              bookIcon,
              'No campaign yet',
              'A campaign keeps a party, the plan of each evening, and a journal.',
            )
          : html`<ul aria-label="Campaigns">
              ${campaigns.value.map((campaign) => this.renderCampaign(campaign))}
            </ul>`
      } <button @click=${this.create}>${icon(plusIcon)} New campaign…</button>`;
  }
}
