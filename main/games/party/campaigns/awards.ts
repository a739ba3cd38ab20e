import { z } from 'zod';
import { catchRefusal, ok, Refusal, unwrap } from '../../../../engine/core/result.ts';
import { wholeNumber } from '../../../../engine/core/text.ts';
import { describeAward, shareOut, type Award, type Share } from '../../../../engine/party/award.ts';
import { derive } from '../../../../engine/party/character.ts';
import { parseTreasure } from '../../../../engine/party/encounters/treasure.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { AwardCalls, AwardRequest } from '../../../../preload/games/awards.ts';
import type { Channels } from '../../../ipc/channel.ts';
import type { Shared } from '../../../shared.ts';
import { presentState } from '../roster/present-state.ts';
import { membersSchema, type Roster } from '../roster/roster.ts';
import type { Campaigns } from './campaigns.ts';
import { eveningAtSchema } from './channels.ts';

const requestSchema = z.strictObject({
  members: membersSchema.min(1).max(LIMITS.party),
  experience: wholeNumber(0, LIMITS.number),
  treasure: z.string().max(LIMITS.noteLength),
  takers: z.array(z.strictObject({ item: z.string(), member: z.string() })),
});

/** So that no award can pass for a battle's own payment. */
const sourceOf = (id: string): string => `award ${id}`;

export function awardChannels({ matches }: Shared, roster: Roster, campaigns: Campaigns): Channels<AwardCalls> {
  function weigh({ members, experience, treasure, takers }: AwardRequest): { award: Award; shares: Share[] } {
    const present = takers.filter(({ member }) => members.includes(member));
    const award = {
      experience,
      treasure: unwrap(parseTreasure(treasure)),
      takers: new Map(present.map(({ item, member }) => [item, members.indexOf(member)])),
    };
    return {
      award,
      shares: shareOut(
        members.map((id) => presentState(matches, roster.find(id))),
        award,
      ),
    };
  }

  return {
    'award.preview': {
      input: requestSchema,
      run(request) {
        const { award, shares } = weigh(request);
        return {
          treasure: award.treasure,
          shares: shares.map(({ after, items }) => {
            return { level: after.level, experience: after.experience, nextLevelAt: derive(after).nextLevelAt, items };
          }),
        };
      },
    },
    'award.wasGiven': {
      input: z.strictObject({ award: z.string() }),
      run: ({ award }) => roster.earnings.has(sourceOf(award)),
    },
    'award.give': {
      input: requestSchema.extend({ id: z.string().max(200), evening: eveningAtSchema.optional() }),
      run({ id, evening, ...request }) {
        if (roster.earnings.has(sourceOf(id))) throw new Refusal('stale', 'That has been awarded already.');
        const { award, shares } = weigh(request);
        const text = describeAward(award, shares);
        if (text === '') throw new Refusal('no-award', 'Enter some experience or treasure to give.');
        roster.earnings.pay(
          sourceOf(id),
          Object.fromEntries(shares.map(({ gain }, place) => [request.members[place], gain])),
        );
        // The party has been paid, whether or not its campaign is still there.
        const noted = evening && catchRefusal(() => ok(campaigns.note(evening, { text })));
        return noted && !noted.ok ? `${text} The journal could not be written.` : text;
      },
    },
  };
}
