import { z } from 'zod';
import { Refusal, unwrap } from '../../../engine/core/result.ts';
import { validate } from '../../../engine/core/validate.ts';
import { tierSchema, type ExpeditionOptions, type Run } from '../../../engine/expedition/model.ts';
import { experienceOf, totalExperience } from '../../../engine/expedition/road/experience.ts';
import { endingOf } from '../../../engine/expedition/view/story.ts';
import type { PastRun } from '../../../preload/games/expedition.ts';
import type { MatchHost } from '../../matches/host.ts';
import type { Shared } from '../../shared.ts';
import { membersSchema, type Roster } from '../party/roster/roster.ts';
import type { RunRecord } from './record.ts';

const requestSchema = z.looseObject({
  members: membersSchema,
  tier: tierSchema,
});

function pastRunOf(run: Run, members: string[]): Omit<PastRun, 'id' | 'endedAt' | 'coached'> {
  const { tier, seed, scene, fights, party, met } = run;
  return {
    ...{ tier, seed, enemies: met, relics: party.relics },
    result: scene.type !== 'end' ? 'given up' : scene.won ? 'won' : 'lost',
    ending: endingOf(run),
    fightsWon: fights.filter(({ won }) => won).length,
    experience: totalExperience(run),
    heroes: party.heroes.map((hero, index) => ({
      member: members.at(index) ?? null,
      name: hero.name,
      class: hero.class,
    })),
  };
}

/** A run works on copies and locks nobody. Only its experience goes home. */
export function expeditionHost({ matches }: Shared, roster: Roster, record: RunRecord): MatchHost {
  const claim = (id: string): void => record.setOpen(id, true);
  return {
    prepare(options) {
      const request = unwrap(validate(requestSchema, options));
      if (request.tier > record.view().highestOpenTier)
        throw new Refusal('tier-closed', `Win an expedition at tier ${request.tier - 1} to open tier ${request.tier}.`);
      return { ...request, party: request.members.map((id) => roster.find(id).character) };
    },
    claim,
    reclaim: claim,
    adopt: claim,
    claims: () => record.open,
    knows: (id) => record.open.includes(id) || record.has(id),
    release: (id) => record.setOpen(id, false),
    settle(id, { members }: ExpeditionOptions, run: Run) {
      if (!record.open.includes(id)) return;
      const { at, coached } = matches.files.readEnds(id).last;
      record.add({ id, endedAt: at, coached, ...pastRunOf(run, members) });
      const gain = { experience: experienceOf(run) };
      roster.earnings.pay(id, Object.fromEntries(members.map((member) => [member, gain])));
      record.setOpen(id, false);
    },
  };
}
