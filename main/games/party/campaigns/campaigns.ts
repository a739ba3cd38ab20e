import { z } from 'zod';
import { catchRefusal, ok, Refusal, unwrap } from '../../../../engine/core/result.ts';
import { readName } from '../../../../engine/core/text.ts';
import { gameMasterNotes } from '../../../../engine/party/monsters/model.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type {
  CampaignPlan,
  CampaignView,
  Evening,
  EveningAt,
  JournalEntry,
} from '../../../../preload/games/campaigns.ts';
import type { Shared } from '../../../shared.ts';
import { NamedList } from '../library/named-list.ts';
import { tellBattle } from './journal.ts';

const MOST_ENCOUNTERS = 20;

export const planSchema = z.object({
  name: z.string(),
  members: z.array(z.string()).max(LIMITS.party),
  evenings: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      notes: gameMasterNotes,
      encounters: z.array(z.string()).max(MOST_ENCOUNTERS, `An evening has at most ${MOST_ENCOUNTERS} encounters.`),
    }),
  ),
});

const entrySchema = z.object({
  evening: z.string(),
  text: z.string(),
  fought: z.object({ match: z.string(), encounter: z.string(), isOver: z.boolean() }).optional(),
});

type Campaign = Omit<CampaignView, 'id'>;

/** Each campaign's plan, and its journal. */
export class Campaigns {
  readonly list: NamedList<Campaign>;

  constructor(private readonly shared: Shared) {
    const schema = planSchema.extend({ journal: z.array(entrySchema) });
    this.list = new NamedList(shared, { name: 'campaigns', title: 'campaigns', thing: 'Campaign', schema });
  }

  save(id: string | null, plan: CampaignPlan): void {
    const evenings = plan.evenings.map((evening) => ({ ...evening, name: unwrap(readName(evening.name)) }));
    this.list.save(id, { ...plan, evenings, journal: id === null ? [] : this.list.find(id).journal });
  }

  find(at: EveningAt): { campaign: Campaign; evening: Evening } {
    const campaign = this.list.find(at.campaign);
    const evening = campaign.evenings.find(({ id }) => id === at.evening);
    if (!evening) throw new Refusal('no-evening', 'That evening is no longer in the campaign.');
    return { campaign, evening };
  }

  note({ campaign: id, evening }: EveningAt, entry: Omit<JournalEntry, 'evening'>): void {
    const campaign = this.list.find(id);
    this.list.save(id, { ...campaign, journal: [...campaign.journal, { evening, ...entry }] });
  }

  /** Null for a battle that was deleted before its end. It shows again if it is brought back. */
  private present(entry: JournalEntry): JournalEntry | null {
    const { fought } = entry;
    if (!fought || fought.isOver) return entry;
    const told = catchRefusal(() => ok(tellBattle(this.shared.matches.files.readEnds(fought.match))));
    return told.ok ? { ...entry, text: told.value.text, fought: { ...fought, isOver: told.value.isOver } } : null;
  }

  /** Writes the battles that have ended into their journals, which then outlast the matches. */
  writeUp(): void {
    for (const { id, value } of this.list.entries) {
      const journal = value.journal.map((entry) => {
        const present = this.present(entry);
        return present?.fought?.isOver ? present : entry;
      });
      if (journal.some((entry, index) => entry !== value.journal[index])) {
        this.shared.data.attempt(() => this.list.save(id, { ...value, journal }));
      }
    }
  }

  view(): CampaignView[] {
    this.writeUp();
    return this.list.entries.map(({ id, value }) => ({
      id,
      ...value,
      journal: value.journal.flatMap((entry) => this.present(entry) ?? []),
    }));
  }
}
