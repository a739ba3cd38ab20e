import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { unwrap } from '../../../../engine/core/result.ts';
import { validate } from '../../../../engine/core/validate.ts';
import { bringHome } from '../../../../engine/party/battle/heroes.ts';
import type { Hero, PartyOptions } from '../../../../engine/party/battle/model.ts';
import type { MatchHost } from '../../../matches/host.ts';
import type { Roster } from './roster.ts';

const requestSchema = z.looseObject({
  members: z.array(z.string()).refine((ids) => new Set(ids).size === ids.length, 'A character can join only once.'),
});

/** Lends copies of characters to battles or expeditions, and takes back what became of them. */
export function battleHost<State>(roster: Roster, heroesOf: (state: State) => Hero[]): MatchHost {
  const heldBy = (match: string): string[] =>
    roster.entries.filter(({ battle }) => battle === match).map(({ id }) => id);
  return {
    prepare(options) {
      const request = unwrap(validate(requestSchema, options));
      return { ...request, party: request.members.map((id) => roster.findFree(id).character) };
    },
    claim(match, { members }: PartyOptions) {
      roster.revise(
        members.map((id) => roster.findFree(id).id),
        () => ({ battle: match }),
      );
    },
    claims: () => [...new Set(roster.entries.flatMap(({ battle }) => battle ?? []))],
    settle(match, { members }: PartyOptions, state: State) {
      roster.revise(heldBy(match), ({ id, character }) => ({
        battle: null,
        character: bringHome(character, heroesOf(state)[members.indexOf(id)]),
      }));
    },
    release: (match) => roster.revise(heldBy(match), () => ({ battle: null })),
    reclaim(match, { members, party }: PartyOptions) {
      const isAsLent = (member: string, index: number): boolean =>
        roster.entries.some(
          ({ id, battle, character }) => id === member && !battle && isDeepStrictEqual(character, party[index]),
        );
      if (members.every(isAsLent)) this.claim(match, { members });
    },
  };
}
