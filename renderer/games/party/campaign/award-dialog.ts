import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import awardIcon from '~icons/lucide/gift';
import { formatNumber, listOf } from '../../../../engine/core/words.ts';
import type { AwardPreview, AwardRequest } from '../../../../preload/games/awards.ts';
import type { EveningAt } from '../../../../preload/games/campaigns.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import { call, request } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { numberField, onSubmit, selectField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { playSound } from '../../../ui/sound.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { heroPortrait } from '../figures.ts';
import { amountOf } from '../roster/give-dialog.ts';
import { entriesOf, loadRoster } from '../roster/store.ts';
import { textArea } from '../text-area.ts';
import { loadCampaigns } from './store.ts';

/** What the dialog starts with. */
export interface Offer {
  members: string[];
  experience?: number;
  treasure?: string;
  evening?: EveningAt;
  /** The battle whose spoils these are. They are offered until they have been given. */
  match?: string;
}

/** Gives experience and treasure, having shown what each character would get. */
@customElement('dh-award-dialog')
export class AwardDialog extends View {
  static override styles = css`
    dh-dialog {
      --width: 660px;
      --figure: 40px;
    }
    .amounts,
    .takers {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
      align-items: start;
      gap: var(--space-2) var(--space-3);
    }
    .amounts {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
    th,
    td {
      padding-block: 1px;
    }
    tbody th {
      max-width: 13em;
    }
  `;

  @property({ attribute: false }) offer!: Offer;
  @state() private changes: Partial<AwardRequest> = {};
  @state() private error = '';
  /** What keeps it from being paid twice. */
  @property() award = '';
  private latest?: { members: string[]; preview: AwardPreview };

  private readonly previewing = new Task(this, {
    args: () => [this.changes],
    task: async (_args, { signal }) => {
      const { request } = this;
      const result = request.members.length > 0 ? await call('award.preview', request) : undefined;
      if (signal.aborted) return;
      this.error = !result ? 'Tick at least one character.' : result.ok ? '' : result.error.message;
      if (result?.ok) this.latest = { members: request.members, preview: result.value };
    },
  });

  private get request(): AwardRequest {
    const { members, experience = 0, treasure = '' } = this.offer;
    const request = { members, experience, treasure, takers: [], ...this.changes };
    return { ...request, experience: request.experience || 0 };
  }

  private set(changes: Partial<AwardRequest>): void {
    this.changes = { ...this.changes, ...changes };
  }

  private async give(): Promise<void> {
    await this.previewing.taskComplete;
    if (this.request.members.length === 0) return;
    const result = await call('award.give', { ...this.request, id: this.award, evening: this.offer.evening });
    if (!result.ok) return void (this.error = result.error.message);
    this.emit('close');
    playSound('coins');
    const before = entriesOf(this.request.members);
    await Promise.all([loadRoster(), loadCampaigns()]);
    const risen = before.flatMap(({ id, character }) =>
      entriesOf([id]).filter((now) => now.character.level > character.level),
    );
    const levels = listOf(risen.map(({ character }) => `${character.name} reaches level ${character.level}`));
    toast(`Awarded.${levels ? ` ${levels}!` : ''}`);
  }

  private renderMember(entry: RosterEntry): TemplateResult {
    const { id, character, battle } = entry;
    const { members } = this.request;
    const isIn = members.includes(id);
    const share = isIn ? this.latest?.preview.shares[this.latest.members.indexOf(id)] : undefined;
    const toggle = (): void =>
      this.set({ members: this.offer.members.filter((one) => (one === id ? !isIn : members.includes(one))) });
    const rises = share && share.level > character.level;
    return html`<tr>
      <th scope="row">
        <label class="row tight">
          <input type="checkbox" .checked=${isIn} @change=${toggle} /> ${heroPortrait(entry)}
          <span class="clip">${character.name}</span>
        </label>
      </th>
      <td>${rises ? html`<span class="chip gold">${character.level} → ${share.level}</span>` : character.level}</td>
      <td>
        ${share ? `${formatNumber(share.experience)}${share.nextLevelAt ? `/${formatNumber(share.nextLevelAt)}` : ''}` : '–'}
      </td>
      <td class="small wrap">
        ${share?.items.map(({ item, count }) => amountOf(item, count)).join(', ') || '–'}${isIn && battle ? ' (after the battle)' : ''}
      </td>
    </tr>`;
  }

  private renderTaker({ item, count }: AwardPreview['treasure'][number], index: number): TemplateResult {
    const { members, takers } = this.request;
    const options = [
      { value: '', content: count > 1 ? 'Share out' : 'The next in turn' },
      ...entriesOf(members).map(({ id, character }) => ({ value: id, content: character.name })),
    ];
    const others = takers.filter((taker) => taker.item !== item);
    return selectField({
      id: `taker-${index}`,
      label: `Who gets ${amountOf(item, count)}`,
      value: takers.find((taker) => taker.item === item && members.includes(taker.member))?.member ?? '',
      options,
      change: (member) => this.set({ takers: member ? [...others, { item, member }] : others }),
    });
  }

  override render(): TemplateResult {
    const { experience, treasure, members } = this.request;
    const close = (): void => this.emit('close');
    return html`<dh-dialog heading="Award" @close=${close}>
      <form id="award" class="stack" novalidate @submit=${onSubmit(() => this.give())}>
        <div class="amounts">
          ${numberField({ label: 'Experience for each', value: this.changes.experience ?? experience, min: 0, change: (typed) => this.set({ experience: typed }) })}
          ${textArea({ label: 'Gold and items', value: treasure, placeholder: '50 gold\n2 small health potions', change: (typed) => this.set({ treasure: typed }) })}
        </div>
        <div class="takers">
          ${members.length > 1 ? this.latest?.preview.treasure.map((line, index) => this.renderTaker(line, index)) : ''}
        </div>
        <table aria-label="After the award">
          <thead>
            <tr>
              <th>Character</th>
              <th>Level</th>
              <th>Experience</th>
              <th>Gets</th>
            </tr>
          </thead>
          <tbody>
            ${entriesOf(this.offer.members).map((entry) => this.renderMember(entry))}
          </tbody>
        </table>
      </form>
      <p slot="actions" class="error grow" role="alert" .textContent=${this.error}></p>
      <button slot="actions" @click=${close}>Cancel</button>
      <button slot="actions" class="primary" form="award">Give the award</button>
    </dh-dialog>`;
  }
}

async function showAward(offer: Offer): Promise<void> {
  await loadRoster();
  const members = entriesOf(offer.members).map(({ id }) => id);
  const spoils = `spoils of ${offer.match}`;
  const isDue = offer.match !== undefined && !(await request('award.wasGiven', { award: spoils }));
  const shown = isDue ? { ...offer, members } : { members, evening: offer.evening };
  const award = isDue ? spoils : crypto.randomUUID();
  await showDialog(
    (close) => html`<dh-award-dialog .offer=${shown} .award=${award} @close=${() => close()}></dh-award-dialog>`,
  );
}

export function awardButton(offer: Offer, className = ''): TemplateResult {
  return html`<button class=${className} ?disabled=${offer.members.length === 0} @click=${() => showAward(offer)}>
    ${icon(awardIcon)} Award…
  </button>`;
}
