import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import restIcon from '~icons/game-icons/campfire';
import bookIcon from '~icons/game-icons/open-book';
import upIcon from '~icons/lucide/chevron-up';
import renameIcon from '~icons/lucide/pencil';
import plusIcon from '~icons/lucide/plus';
import printIcon from '~icons/lucide/printer';
import deleteIcon from '~icons/lucide/trash-2';
import type { CampaignPlan, CampaignView, Evening } from '../../../../preload/games/campaigns.ts';
import { attempt } from '../../../ui/bridge.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { askForName } from '../../../ui/name-dialog.ts';
import { go, replaceAddress } from '../../../ui/route.ts';
import { busyState, emptyState, failedState } from '../../../ui/states.ts';
import { reportSaved, toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { heroPortrait } from '../figures.ts';
import { loadLibrary } from '../library/store.ts';
import { entriesOf, loadRoster, roster } from '../roster/store.ts';
import { awardButton } from './award-dialog.ts';
import './evening.ts';
import { campaignOf, campaigns, changePlan, loadCampaigns, moved, newEvening, planOf } from './store.ts';

/** A campaign: its party and evenings, the plan of one of them, and the journal. */
@customElement('dh-campaign')
export class CampaignScreen extends View {
  static override styles = css`
    :host,
    .layout {
      height: 100%;
    }
    .layout {
      display: grid;
      grid-template: minmax(0, 1fr) / clamp(210px, 21%, 320px) minmax(0, 1fr) clamp(200px, 24%, 380px);
      gap: var(--space-3);
      max-width: 1700px;
      margin-inline: auto;
      padding: 0 var(--space-4) var(--space-4);
    }
    .card {
      position: relative;
      gap: var(--space-2);
      padding: var(--space-3);
      overflow-y: auto;
    }
    .party li {
      --figure: clamp(38px, 12vh - 34px, 90px);
      line-height: 1.2;
    }
    .party .clip {
      display: block;
    }
    .evenings button.grow {
      justify-content: start;
    }
    .evenings [aria-current='true'] {
      background: var(--accent-soft);
      box-shadow: inset 3px 0 var(--accent);
    }
    .journal li {
      padding-block: var(--space-1);
      border-bottom: 1px solid var(--line);
    }
    @media (max-width: 840px) {
      .layout {
        grid-template: none / minmax(0, 1fr) minmax(0, 2fr);
        height: auto;
      }
      .journal {
        grid-column: 1 / -1;
      }
    }
  `;

  @property() campaignId = '';
  /** Left out, the first that the journal has not reached. */
  @property() eveningId?: string;

  private readonly loading = new Task(this, {
    args: () => [],
    task: () => Promise.all([loadRoster(), loadLibrary(), loadCampaigns()]),
  });

  constructor() {
    super();
    campaigns.watch(this);
    roster.watch(this);
  }

  private show(id: string): void {
    this.eveningId = id;
    replaceAddress('party', 'campaign', this.campaignId, id);
  }

  private async addEvening({ evenings }: CampaignView): Promise<void> {
    const added = newEvening(evenings.length + 1);
    if (await changePlan(this.campaignId, (plan) => ({ evenings: [...plan.evenings, added] }))) this.show(added.id);
  }

  private async deleteEvening({ evenings }: CampaignView, evening: Evening): Promise<void> {
    const id = this.campaignId;
    const undo = (): unknown =>
      changePlan(id, (plan) => ({ evenings: plan.evenings.toSpliced(evenings.indexOf(evening), 0, evening) }));
    const isDeleted = await changePlan(id, (plan) => ({
      evenings: plan.evenings.filter((other) => other.id !== evening.id),
    }));
    if (isDeleted) toast(`${evening.name} was deleted.`, { undo });
  }

  private rename(
    campaign: CampaignView,
    heading: string,
    value: string,
    named: (name: string) => Partial<CampaignPlan>,
  ): unknown {
    const save = (name: string): ReturnType<typeof campaigns.call<'campaigns.save'>> =>
      campaigns.call('campaigns.save', { ...planOf(campaign), ...named(name) });
    return askForName({ heading, value, effect: () => ({ action: 'Rename' }), save });
  }

  private async takePresentParty({ members }: CampaignView): Promise<void> {
    const undo = (): unknown => changePlan(this.campaignId, () => ({ members }));
    if (await changePlan(this.campaignId, () => ({ members: roster.value.party })))
      toast('The campaign has the present party.', { undo });
  }

  private renderParty(campaign: CampaignView): TemplateResult {
    const members = entriesOf(campaign.members);
    const ids = members.map(({ id }) => id);
    const isPresentParty = ids.join() === roster.value.party.join() || roster.value.party.length === 0;
    const canRest =
      members.every(({ battle }) => !battle) && members.some(({ character }) => character.hp < character.maxHp);
    return html`<h3 class="eyebrow">The party</h3>
      ${members.length === 0 ? html`<p class="small soft">Nobody yet. Tick characters in the roster, or open their sheets.</p>` : ''}
      <ul class="party" aria-label="The party">
        ${members.map((entry) => {
          const { name, level, hp, maxHp } = entry.character;
          return html`<li class="row tight">
            ${heroPortrait(entry)}
            <p class="grow">
              <b class="clip">${name}</b> <span class="clip small soft">Level ${level}, ${hp}/${maxHp} HP</span>
            </p>
          </li>`;
        })}
      </ul>
      ${canRest ? html`<button class="small" @click=${() => roster.change('roster.rest', { ids })}>${icon(restIcon)} Rest party</button>` : ''}
      ${isPresentParty ? '' : html`<button class="small" @click=${() => this.takePresentParty(campaign)}>Use the present party</button>`}`;
  }

  private renderSide(campaign: CampaignView, shown?: Evening): TemplateResult {
    const { name, evenings } = campaign;
    const moveUp = (index: number): unknown =>
      changePlan(campaign.id, (plan) => ({ evenings: moved(plan.evenings, index, index - 1) }));
    return html`<section class="card stack" aria-labelledby="name">
      <div class="row tight">
        <h2 id="name" class="grow wrap">${name}</h2>
        ${iconButton(renameIcon, 'Rename the campaign', () => this.rename(campaign, 'Rename the campaign', name, (name) => ({ name })))}
      </div>
      <h3 class="eyebrow">Evenings</h3>
      <ol class="evenings" aria-label="Evenings">
        ${evenings.map(
          (evening, index) =>
            html`<li class="row tight">
              <button class="quiet grow" aria-current=${evening === shown} @click=${() => this.show(evening.id)}>
                <span class="clip">${evening.name}</span>
              </button>
              ${evening === shown && index > 0 ? iconButton(upIcon, `Move ${evening.name} earlier`, () => moveUp(index)) : ''}
            </li>`,
        )}
      </ol>
      <button class="small" @click=${() => this.addEvening(campaign)}>${icon(plusIcon)} Add an evening</button>
      ${this.renderParty(campaign)}
    </section>`;
  }

  private renderEvening(campaign: CampaignView, evening: Evening): TemplateResult {
    const at = { campaign: campaign.id, evening: evening.id };
    const named = (name: string): Partial<CampaignPlan> => ({
      evenings: campaign.evenings.map((one) => (one === evening ? { ...one, name } : one)),
    });
    return html`<section class="card stack" aria-labelledby="evening">
      <div class="row">
        <h2 id="evening" class="wrap">${evening.name}</h2>
        ${iconButton(renameIcon, 'Rename the evening', () => this.rename(campaign, 'Rename the evening', evening.name, named))}
        ${iconButton(deleteIcon, 'Delete the evening', () => this.deleteEvening(campaign, evening))}
        <span class="grow"></span>
        ${awardButton({ members: campaign.members, evening: at })}
        <button @click=${async () => reportSaved(await attempt('campaigns.print', at))}>
          ${icon(printIcon)} Print…
        </button>
      </div>
      ${keyed(evening.id, html`<dh-evening .campaign=${campaign} .evening=${evening}></dh-evening>`)}
    </section>`;
  }

  private renderJournal({ evenings, journal }: CampaignView): TemplateResult {
    const days = [...Map.groupBy(journal, ({ evening }) => evening)].toReversed();
    return html`<section class="journal card stack" aria-labelledby="journal" tabindex="0">
      <h2 id="journal">Journal</h2>
      ${journal.length === 0 ? emptyState(bookIcon, 'A blank page', 'Battles and awards are written here as they happen.') : ''}
      ${days.map(
        ([id, entries]) =>
          html`<h3 class="eyebrow wrap">
              ${evenings.find((evening) => evening.id === id)?.name ?? 'A deleted evening'}
            </h3>
            <ol class="small wrap">
              ${entries.map(({ text }) => html`<li>${text}</li>`)}
            </ol>`,
      )}
    </section>`;
  }

  private renderCampaign(): TemplateResult {
    const campaign = campaignOf(this.campaignId);
    const back = html`<button class="primary" @click=${() => go('party')}>Back to Party</button>`;
    if (!campaign)
      return failedState('This campaign has been deleted', 'History › Recently deleted can bring it back.', back);
    const { evenings, journal } = campaign;
    const next = evenings.find(({ id }) => journal.every(({ evening }) => evening !== id)) ?? evenings.at(-1);
    const shown = evenings.find(({ id }) => id === this.eveningId) ?? next;
    // An award must not turn the page.
    this.eveningId = shown?.id;
    return html`<div class="layout">
      ${this.renderSide(campaign, shown)}
      ${shown ? this.renderEvening(campaign, shown) : html`<div class="card">${emptyState(restIcon, 'No evenings', 'Add one to plan it.')}</div>`}
      ${this.renderJournal(campaign)}
    </div>`;
  }

  override render(): unknown {
    return this.loading.render({
      pending: () => busyState('Opening the journal…'),
      error: (error) => failedState('The campaign could not be loaded', error),
      complete: () => this.renderCampaign(),
    });
  }
}
