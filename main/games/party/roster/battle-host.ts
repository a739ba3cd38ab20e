import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { unwrap } from '../../../../engine/core/result.ts';
import { validate } from '../../../../engine/core/validate.ts';
import { listOf } from '../../../../engine/core/words.ts';
import { describeGains } from '../../../../engine/party/battle/heroes.ts';
import type { Hero, PartyOptions } from '../../../../engine/party/battle/model.ts';
import type { Character } from '../../../../engine/party/character.ts';
import type { Gain } from '../../../../engine/party/gain.ts';
import { countOf } from '../../../../engine/party/inventory.ts';
import { POTION_KINDS } from '../../../../engine/party/tables.ts';
import type { MatchHost } from '../../../matches/host.ts';
import { membersSchema, type Roster } from './roster.ts';

const requestSchema = z.looseObject({
  members: membersSchema,
});

/** Lending and taking back each raise a character's revision, so one below this has finished no battle. */
const AFTER_ONE_BATTLE = 2;

function gainOf(lent: Character, { start, now, earned, potions }: Hero): Gain {
  const { name: _before, ...before } = start;
  const { name: _after, ...after } = now;
  const items = POTION_KINDS.map((item) => ({ item, count: potions[item] - countOf(lent, item) }));
  return { experience: [earned], items: items.filter(({ count }) => count !== 0), battle: { before, after } };
}

/** Lends copies of characters to battles, and pays them what became of those copies. */
export function battleHost<State>(roster: Roster, heroesOf: (state: State) => Hero[]): MatchHost {
  const { earnings } = roster;
  const heldBy = (match: string): string[] =>
    roster.entries.filter(({ battle }) => battle === match).map(({ id }) => id);

  /** A battle that an earlier release began is known only by whom it holds. */
  const isOpen = (match: string): boolean => earnings.awaited.includes(match) || heldBy(match).length > 0;

  /** Holds those who are as they set out. The rest stay free, and are paid all the same. */
  function reclaim(match: string, { members, party }: PartyOptions): void {
    const unchanged = roster.entries.filter(
      ({ id, battle, character }) => !battle && isDeepStrictEqual(character, party[members.indexOf(id)]),
    );
    earnings.setAwaited(match, true);
    roster.hold(match, unchanged);
  }

  /** No roster remembers the battles of version 1, so only its revisions can show that it missed one. */
  const hasMissed = ({ members, isRemembered }: PartyOptions): boolean =>
    isRemembered ?? roster.entries.some(({ id, revision }) => members.includes(id) && revision < AFTER_ONE_BATTLE);

  return {
    prepare(options) {
      const request = unwrap(validate(requestSchema, options));
      return { ...request, party: request.members.map((id) => roster.find(id).character), isRemembered: true };
    },
    claim(match, { members }: PartyOptions) {
      roster.hold(
        match,
        members.map((id) => roster.findFree(id)),
      );
    },
    claims: () => [...new Set([...earnings.awaited, ...roster.entries.flatMap(({ battle }) => battle ?? [])])],
    settle(match, { members, party }: PartyOptions, state: State) {
      if (!isOpen(match)) return;
      const heroes = heroesOf(state);
      earnings.pay(match, Object.fromEntries(members.map((id, place) => [id, gainOf(party[place], heroes[place])])));
    },
    release(match) {
      earnings.setAwaited(match, false);
      roster.free(heldBy(match));
    },
    reclaim,
    knows: (match) => roster.knows(match),
    adopt(match, options: PartyOptions) {
      if (heldBy(match).length > 0 || earnings.has(match) || !hasMissed(options)) roster.remember(match);
      else reclaim(match, options);
    },
    deletionWarning(match, _options, state: State) {
      const gains = isOpen(match) ? heroesOf(state).flatMap((hero) => describeGains(hero) ?? []) : [];
      if (gains.length === 0) return null;
      return `The party goes back to how it was before this battle, and loses ${listOf(gains)}. To keep that, give the battle up instead.`;
    },
  };
}
