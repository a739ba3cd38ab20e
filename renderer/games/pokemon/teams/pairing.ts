// Which teams the lobby's two menus stand for.
import type { Entrant } from '../../../../engine/pokemon/teams/model.ts';

export const RANDOM = '';
export const ANY_READY_MADE = 'ready-made';
export const LADDER = 'ladder';

/** What Showdown's Random Battle gives on average. */
const RANDOM_LEVEL = 80;
const FAIR_GAP = 8;

function meanLevel(team: Entrant['team']): number {
  if (team === null) return RANDOM_LEVEL;
  if (team === ANY_READY_MADE || team === LADDER) return 100;
  return Math.round(team.reduce((sum, { level }) => sum + level, 0) / team.length);
}

/** Empty if the two are of about one level. */
export function levelWarning(own: Entrant['team'], other: Entrant['team']): string {
  const mine = meanLevel(own);
  const theirs = meanLevel(other);
  return Math.abs(mine - theirs) > FAIR_GAP
    ? `Uneven: your team is at about level ${mine}, and the other at about ${theirs}.`
    : '';
}

/** A random team or a ladder team, whichever is nearer in level. */
export function dealtToMatch(own: Entrant['team']): string {
  return meanLevel(own) > (RANDOM_LEVEL + 100) / 2 ? LADDER : RANDOM;
}
