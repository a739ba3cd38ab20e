import type { RatedForecast } from '../../../../engine/party/types.ts';
import type { SavedEncounter } from '../../../../preload/games/library.ts';
import type { Context } from '../../../context.ts';
import type { PrintedEncounter } from '../print/encounter.ts';
import type { Entry } from '../roster/roster.ts';
import type { Library } from './library.ts';

/** An encounter with its monsters, and its forecast for `members`. */
export async function forPrinting(
  { analyst }: Context,
  library: Library,
  encounter: SavedEncounter,
  members: Entry[],
): Promise<PrintedEncounter> {
  const { enemies } = encounter;
  const monsters = library.monstersFor(enemies);
  const party = members.map(({ character }) => character);
  const question = { game: 'party', name: 'forecast', input: { party, enemies, monsters } } as const;
  const isAnyoneStanding = party.some(({ hp }) => hp > 0);
  const forecast = isAnyoneStanding ? ((await analyst.run('live', 'job', question)) as RatedForecast) : null;
  return { ...encounter, monsters, party, forecast };
}
