import type { TeamEvent } from '../model.ts';

const isCatch = (event: TeamEvent): boolean => event.type === 'effect' && event.code === 'trapped';

/** Only a battle's first catch by Wrap or the like explains it. `hasCaught` says whether there has been one. */
export function explainedOnce(events: TeamEvent[], hasCaught = false): { events: TeamEvent[]; hasCaught: boolean } {
  const told = events.map((event) => (hasCaught && isCatch(event) ? { ...event, code: 'trapped:again' } : event));
  return { events: told, hasCaught: hasCaught || events.some(isCatch) };
}
