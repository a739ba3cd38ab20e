import { lonePerson } from '../../../../../engine/core/seats.ts';
import type { TeamAction } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamView } from '../../../../../engine/pokemon/teams/types.ts';

/** An early press counts for one person against the computer, if its button has not become another move's. */
export function keepsChoice(shown: TeamView, next: TeamView, action: TeamAction | null): boolean {
  const side = lonePerson(next.trainers);
  if (side === null || !action) return false;
  const before = shown.trainers[side];
  const now = next.trainers[side];
  if (before.active !== now.active) return false;
  return action.type === 'switch' || before.offers[action.slot]?.name === now.offers[action.slot]?.name;
}
