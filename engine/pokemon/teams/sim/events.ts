import type { TeamEvent, TeamState } from '../model.ts';
export function eventsOf(_log: string[], _before: TeamState, _after: TeamState): TeamEvent[] { return []; }
