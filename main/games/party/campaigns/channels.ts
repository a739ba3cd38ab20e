import { z } from 'zod';
import { Refusal } from '../../../../engine/core/result.ts';
import type { CampaignCalls } from '../../../../preload/games/campaigns.ts';
import { changesOf, type Channels } from '../../../ipc/channel.ts';
import type { Shared } from '../../../shared.ts';
import { forPrinting } from '../library/for-printing.ts';
import type { Library } from '../library/library.ts';
import type { Roster } from '../roster/roster.ts';
import { planSchema, type Campaigns } from './campaigns.ts';

export const eveningAtSchema = z.strictObject({ campaign: z.string(), evening: z.string() });
const byId = z.strictObject({ id: z.string() });

export function campaignChannels(
  shared: Shared,
  { campaigns, library, roster }: { campaigns: Campaigns; library: Library; roster: Roster },
): Channels<CampaignCalls> {
  const { matches, desktop } = shared;
  const channel = changesOf(() => campaigns.view());
  const present = (members: string[]): string[] =>
    members.filter((id) => roster.entries.some((entry) => entry.id === id));
  return {
    'campaigns.get': { input: z.null(), run: () => campaigns.view() },
    'campaigns.save': channel(planSchema.extend({ id: z.uuid().nullable() }).strict(), ({ id, ...plan }) =>
      campaigns.save(id, plan),
    ),
    'campaigns.delete': channel(byId, ({ id }) => campaigns.list.delete(id)),
    'campaigns.undelete': channel(byId, ({ id }) => campaigns.list.undelete(id)),
    'campaigns.fight': {
      input: eveningAtSchema.extend({ encounter: z.string(), mode: z.enum(['automatic', 'command', 'table']) }),
      async run({ encounter, mode, ...evening }) {
        const { campaign } = campaigns.find(evening);
        const members = present(campaign.members);
        if (members.length === 0) throw new Refusal('no-party', 'The campaign has no party. Choose one first.');
        const { name: title, enemies, notes, treasure } = library.encounters.find(encounter);
        const options = { members, enemies, mode, title, partyName: campaign.name, notes, treasure, evening };
        const match = await matches.start('party', matches.prepare('party', options), 'played');
        campaigns.note(evening, { text: title, fought: { match, encounter, isOver: false } });
        return { id: match };
      },
    },
    'campaigns.print': {
      input: eveningAtSchema,
      async run(at) {
        const { campaign, evening } = campaigns.find(at);
        const saved = evening.encounters.flatMap(
          (id) => library.encounters.entries.find((entry) => entry.id === id) ?? [],
        );
        const party = present(campaign.members).map((id) => roster.find(id));
        const encounters = await Promise.all(saved.map(({ value }) => forPrinting(shared, library, value, party)));
        const before = campaign.evenings[campaign.evenings.indexOf(evening) - 1]?.id;
        const journal = campaigns.view().find(({ id }) => id === at.campaign)?.journal ?? [];
        const lastTime = journal.filter((entry) => entry.evening === before).map(({ text }) => text);
        const { saveEveningPdf } = await import('../print/save.ts');
        const characters = party.map(({ character, look }) => ({ ...character, look }));
        return saveEveningPdf(desktop, {
          ...evening,
          campaign: campaign.name,
          party: characters,
          encounters,
          lastTime,
        });
      },
    },
  };
}
