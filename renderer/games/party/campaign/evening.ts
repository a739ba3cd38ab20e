import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import fightIcon from '~icons/game-icons/crossed-swords';
import tableIcon from '~icons/game-icons/rolling-dices';
import checkIcon from '~icons/lucide/check';
import upIcon from '~icons/lucide/chevron-up';
import openIcon from '~icons/lucide/folder-open';
import removeIcon from '~icons/lucide/x';
import type { BattleOptions } from '../../../../engine/party/battle/model.ts';
import type { CampaignView, Evening } from '../../../../preload/games/campaigns.ts';
import type { LibraryView } from '../../../../preload/games/library.ts';
import { attempt } from '../../../ui/bridge.ts';
import { selectField } from '../../../ui/fields.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { gameJob } from '../../../ui/job.ts';
import { enterMatch } from '../../../ui/match/options-form.ts';
import { go } from '../../../ui/route.ts';
import { toast } from '../../../ui/toasts.ts';
import { View } from '../../../ui/view.ts';
import { encounterPortrait } from '../figures.ts';
import { ratingChip } from '../library/rating.ts';
import { library } from '../library/store.ts';
import { combatantsOf, roster } from '../roster/store.ts';
import { SHEET_COMMANDS } from '../sheets/commands.ts';
import { textArea } from '../text-area.ts';
import { changeEvening, moved } from './store.ts';

type Encounter = LibraryView['encounters'][number];

/** The plan of one evening: its encounters in order, and its notes. */
@customElement('dh-evening')
export class EveningPlan extends View {
  static override styles = css`
    li {
      padding-block: var(--space-2);
      border-bottom: 1px solid var(--line);
      --figure: 60px;
    }
    .about {
      flex: 1 1 150px;
      min-width: 0;
    }
    .adding {
      align-items: end;
    }
    select {
      overflow: hidden;
    }
    textarea {
      field-sizing: content;
      min-height: max(5lh, 100vh - 560px);
    }
  `;

  @property({ attribute: false }) campaign!: CampaignView;
  @property({ attribute: false }) evening!: Evening;
  /** The notes as typed, which may be ahead of those saved. */
  @state() private notes?: string;

  private readonly ratings = gameJob(this, ['party', 'rate'], () => {
    const party = combatantsOf(this.campaign.members);
    const encounters = this.encounters.map(({ enemies }) => enemies);
    return encounters.length > 0 && party.some(({ hp }) => hp > 0)
      ? { party, encounters, monsters: library.value.monsters }
      : undefined;
  });

  constructor() {
    super();
    library.watch(this);
    roster.watch(this);
  }

  private get encounters(): Encounter[] {
    return this.evening.encounters.flatMap((id) => library.value.encounters.find((saved) => saved.id === id) ?? []);
  }

  private change(changes: Partial<Evening>): Promise<boolean> {
    return changeEvening(this.campaign.id, this.evening.id, () => changes);
  }

  private async takeOut({ id, name }: Encounter): Promise<void> {
    const before = this.evening.encounters;
    const undo = (): unknown => this.change({ encounters: before });
    if (await this.change({ encounters: before.filter((other) => other !== id) }))
      toast(`${name} was taken out of the evening.`, { undo });
  }

  private fight(encounter: string, mode: BattleOptions['mode']): void {
    void enterMatch(() =>
      attempt('campaigns.fight', { campaign: this.campaign.id, evening: this.evening.id, encounter, mode }),
    );
  }

  private renderEncounter(encounter: Encounter, index: number, ids: string[]): TemplateResult {
    const { id, name, description, enemies } = encounter;
    const fought = this.campaign.journal.findLast(
      (entry) => entry.evening === this.evening.id && entry.fought?.encounter === id,
    )?.fought;
    return html`<li class="row">
      ${encounterPortrait(enemies, library.value.monsters)}
      <div class="about">
        <h3 class="wrap">${name}</h3>
        <p class="small soft wrap">${description}</p>
        ${fought?.isOver ? html`<span class="chip">${icon(checkIcon)} Fought</span>` : ratingChip(this.ratings, index)}
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${
          fought && !fought.isOver
            ? html`<button class="primary" @click=${() => go('match', fought.match)}>Continue the battle</button>`
            : html`<button class=${fought ? '' : 'primary'} @click=${() => this.fight(id, 'table')}>
                  ${icon(tableIcon)} Run at the table
                </button>
                <button title="With Dicehall’s dice, under your command" @click=${() => this.fight(id, 'command')}>
                  ${icon(fightIcon)} Fight!
                </button>`
        }
        ${iconButton(upIcon, `Move ${name} earlier`, () => this.change({ encounters: moved(ids, index, index - 1) }), index === 0)}
        ${iconButton(removeIcon, `Take ${name} out of the evening`, () => this.takeOut(encounter))}
      </div>
    </li>`;
  }

  override render(): TemplateResult {
    const { encounters, evening } = this;
    const ids = encounters.map(({ id }) => id);
    const others = library.value.encounters.filter(({ id }) => !ids.includes(id));
    const options = [
      { value: '', content: others.length > 0 ? 'Choose a saved encounter…' : 'No other encounter is saved' },
      ...others.map(({ id, name }) => ({ value: id, content: name })),
    ];
    const add = (id: string): unknown => id && this.change({ encounters: [...evening.encounters, id] });
    const write = (notes: string): unknown => this.change({ notes: (this.notes = notes) });
    return html`<div class="stack">
      ${encounters.length === 0 ? html`<p class="soft">Nothing is planned yet. Add saved encounters, or open their .txt files.</p>` : ''}
      <ol aria-label="Encounters of the evening">
        ${encounters.map((encounter, index) => this.renderEncounter(encounter, index, ids))}
      </ol>
      <div class="adding row">
        <div class="grow">
          ${selectField({ label: 'Add an encounter', value: '', options, disabled: others.length === 0, change: add })}
        </div>
        <button @click=${SHEET_COMMANDS['open-sheets']}>${icon(openIcon)} Open sheets…</button>
      </div>
      ${textArea({ label: 'Notes', value: this.notes ?? evening.notes, change: write })}
    </div>`;
  }
}
