import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { unwrap } from '../../../../engine/core/result.ts';
import { validate } from '../../../../engine/core/validate.ts';
import { listOf } from '../../../../engine/core/words.ts';
import { bringHome, describeGains } from '../../../../engine/party/battle/heroes.ts';
import type { Hero, PartyOptions } from '../../../../engine/party/battle/model.ts';
import type { MatchHost } from '../../../matches/host.ts';
import { membersSchema, type Roster } from './roster.ts';

const requestSchema = z.looseObject({
  members: membersSchema,
});

/** Lending and taking back each raise a character's revision, so one below this has finished no battle. */
const AFTER_ONE_BATTLE = 2;

/** Lends copies of characters to battles or expeditions, and takes back what became of them. */
export function battleHost<State>(roster: Roster, heroesOf: (state: State) => Hero[]): MatchHost {
  const heldBy = (match: string): string[] =>
    roster.entries.filter(({ battle }) => battle === match).map(({ id }) => id);

  const isAsLent = ({ members, party }: PartyOptions): boolean =>
    members.every((member, index) =>
      roster.entries.some(
        ({ id, battle, character }) => id === member && !battle && isDeepStrictEqual(character, party[index]),
      ),
    );

  function claim(match: string, { members }: PartyOptions): void {
    const free = members.map((id) => roster.findFree(id).id);
    roster.revise(free, () => ({ battle: match }), match);
  }

  /** No roster remembers the battles of version 1, so only its revisions can show that it missed one. */
  const hasMissed = ({ members, isRemembered }: PartyOptions): boolean =>
    isRemembered ?? roster.entries.some(({ id, revision }) => members.includes(id) && revision < AFTER_ONE_BATTLE);

  return {
    prepare(options) {
      const request = unwrap(validate(requestSchema, options));
      return { ...request, party: request.members.map((id) => roster.find(id).character), isRemembered: true };
    },
    claim,
    claims: () => [...new Set(roster.entries.flatMap(({ battle }) => battle ?? []))],
    settle(match, { members }: PartyOptions, state: State) {
      roster.revise(heldBy(match), ({ id, character }) => ({
        battle: null,
        character: bringHome(character, heroesOf(state)[members.indexOf(id)]),
      }));
    },
    release: (match) => roster.revise(heldBy(match), () => ({ battle: null })),
    reclaim(match, options: PartyOptions) {
      if (isAsLent(options)) claim(match, options);
    },
    knows: (match) => roster.knows(match),
    adopt(match, options: PartyOptions) {
      if (heldBy(match).length > 0 || !hasMissed(options)) return roster.remember(match);
      if (isAsLent(options)) return claim(match, options);
      const names = listOf(options.party.map(({ name }) => name));
      roster.reportMissed(
        match,
        `Your roster is from before a battle of ${names}, and does not match who set out. ` +
          'What they gained in it was not added. The battle is still in History.',
      );
    },
    deletionWarning(match, _options, state: State) {
      const gains = heldBy(match).length > 0 ? heroesOf(state).flatMap((hero) => describeGains(hero) ?? []) : [];
      if (gains.length === 0) return null;
      return `The party goes back to how it was before this battle, and loses ${listOf(gains)}. To keep that, give the battle up instead.`;
    },
  };
}
