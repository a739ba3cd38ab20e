import { z } from 'zod';
import { Refusal, unwrap } from '../../../engine/core/result.ts';
import { defaultName } from '../../../engine/core/seats.ts';
import { validate } from '../../../engine/core/validate.ts';
import { dateSchema, seedSchema, tierSchema } from '../../../engine/expedition/model.ts';
import type { ExpeditionOptions, Run } from '../../../engine/expedition/model.ts';
import { dailyLine, dailyRoad, dailyScore } from '../../../engine/expedition/road/daily.ts';
import { experienceOf, totalExperience } from '../../../engine/expedition/road/experience.ts';
import { featsOf, isHandedOver } from '../../../engine/expedition/road/progress.ts';
import { readyParty } from '../../../engine/expedition/road/ready-parties.ts';
import { endingOf } from '../../../engine/expedition/view/story.ts';
import type { MatchHost } from '../../matches/host.ts';
import { DAY_MS, hasCome } from '../../players/days.ts';
import type { Shared } from '../../shared.ts';
import { membersSchema, type Roster } from '../party/roster/roster.ts';
import type { RunRecord, StoredRun } from './record.ts';

const requestSchema = z.looseObject({
  tier: tierSchema,
  dealt: seedSchema.optional(),
  daily: dateSchema.optional(),
});

function storedRunOf(run: Run, members: string[]): Omit<StoredRun, 'id' | 'endedAt' | 'coached'> {
  const { tier, seed, scene, fights, party, met } = run;
  return {
    ...{ tier, seed, enemies: met, relics: party.relics },
    result: scene.type !== 'end' ? 'given up' : scene.won ? 'won' : 'lost',
    ending: endingOf(run),
    fightsWon: fights.filter(({ won }) => won).length,
    experience: totalExperience(run),
    handedOver: isHandedOver(run),
    feats: featsOf(run),
    heroes: party.heroes.map((hero, index) => ({
      member: members.at(index) ?? null,
      name: hero.name,
      class: hero.class,
    })),
  };
}

/** A run works on copies and locks nobody. Only its experience goes home. */
export function expeditionHost({ matches, players, now }: Shared, roster: Roster, record: RunRecord): MatchHost {
  const claim = (id: string): void => record.setOpen(id, true);
  return {
    prepare(options) {
      const request = unwrap(validate(requestSchema, options));
      const { tier, dealt, daily, person } = request;
      const { feats, highestOpenTier } = record;
      if (daily) {
        if (!hasCome(Date.parse(daily) / DAY_MS, Math.floor(now() / DAY_MS)))
          throw new Refusal('not-yet', 'That day’s road is not open yet.');
        return { ...dailyRoad(daily), ...(person !== undefined && { person }), feats };
      }
      if (tier > highestOpenTier)
        throw new Refusal('tier-closed', `Win an expedition at tier ${tier - 1} to open tier ${tier}.`);
      if (dealt !== undefined) return { ...request, ...readyParty(dealt), members: [], feats };
      const { members } = unwrap(validate(z.object({ members: membersSchema }), request));
      return { ...request, party: members.map((id) => roster.find(id).character), feats };
    },
    claim,
    reclaim: claim,
    adopt: claim,
    claims: () => record.open,
    knows: (id) => record.open.includes(id) || record.has(id),
    release: (id) => record.setOpen(id, false),
    settle(id, { members }: ExpeditionOptions, run: Run) {
      if (!record.open.includes(id)) return;
      const { header, last } = matches.files.readEnds(id);
      const daily = run.daily && {
        date: run.daily,
        personId: header.personIds?.[0] ?? players.idOf(run.person ?? defaultName(0)),
        score: dailyScore(run),
        line: dailyLine(run, run.daily),
      };
      record.add({
        id,
        endedAt: last.at,
        coached: last.coached,
        ...storedRunOf(run, members),
        ...(daily && { daily }),
      });
      const gain = { experience: experienceOf(run) };
      roster.earnings.pay(id, Object.fromEntries(members.map((member) => [member, gain])));
      record.setOpen(id, false);
    },
  };
}
