import { z } from 'zod';
import type { BattleOptions, BattleState } from '../../../engine/party/battle/model.ts';
import { monstersIn, monstersSchema } from '../../../engine/party/monsters/model.ts';
import type { MatchHost } from '../../matches/host.ts';
import type { Campaigns } from './campaigns/campaigns.ts';
import { battleHost } from './roster/battle-host.ts';
import type { Roster } from './roster/roster.ts';
import type { Library } from './library/library.ts';

/** Whatever is wrong with these is left for the game's own schema, which has the messages. */
const requestSchema = z.looseObject({
  enemies: z
    .array(z.looseObject({ kind: z.string() }))
    .optional()
    .catch(undefined),
  monsters: monstersSchema.catch({}),
});

/** Gives a battle copies of its monsters as well as of its characters. A rematch brings any deleted ones along. */
export function partyHost(roster: Roster, library: Library, campaigns: Campaigns): MatchHost {
  const host = battleHost(roster, ({ heroes }: BattleState) => heroes);
  return {
    ...host,
    settle(match, options: BattleOptions, state) {
      host.settle(match, options, state);
      if (options.evening) campaigns.writeUp();
    },
    prepare(options) {
      const request = requestSchema.parse(host.prepare(options));
      return { ...request, monsters: monstersIn({ ...request.monsters, ...library.known() }, request.enemies ?? []) };
    },
  };
}
